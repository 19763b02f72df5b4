import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const common = { bundle: true, minify: true, keepNames: true, outdir: "dist", metafile: true };

/** The licences of bundled packages require their text to travel with the bundle. */
function notices(inputs) {
  const folders = new Set(inputs.flatMap((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  return [...folders].sort().map((folder) => {
    const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(`${folder}/${licence}`, "utf8")}`;
  });
}

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  ...common,
  entryPoints: ["src/extension.ts"],
  platform: "node",
  target: "node20",
  external: ["vscode"],
});
await build({
  ...common,
  entryPoints: Object.fromEntries(["contour", "targets", "profile", "writing", "rewrite"].map((name) => [name, `webview/${name}/main.ts`])),
  target: "es2022",
});
writeFileSync("dist/NOTICES.txt", notices(Object.keys(metafile.inputs)).join("\n\n"));
