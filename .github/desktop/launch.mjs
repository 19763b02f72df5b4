// Downloads desktop VS Code, and runs firstUse.cjs in it with the extension as it was packaged.
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { runTests } from "@vscode/test-electron";

const userData = mkdtempSync(join(tmpdir(), "isoline-"));
// A test cannot click Set Up. The extension does not ask when it replaces an older copy.
const olderCopy = join(userData, "User", "globalStorage", "isoline.isoline", "server-0");
mkdirSync(olderCopy, { recursive: true });
writeFileSync(join(olderCopy, "ready"), "");

await runTests({
  extensionDevelopmentPath: resolve("../../client-vscode"),
  extensionTestsPath: resolve("firstUse.cjs"),
  launchArgs: [`--user-data-dir=${userData}`, "--disable-extensions"],
});
