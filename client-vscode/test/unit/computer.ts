/** A folder of shell scripts that stand in for a computer's programs. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, type TestContext } from "node:test";

export const root = mkdtempSync(join(tmpdir(), "isoline "));
after(() => rmSync(root, { recursive: true }));

export function script(name: string, body = ""): string {
  const path = join(root, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return path;
}

export function pretendWindows(context: TestContext): void {
  const { platform } = process;
  Object.defineProperty(process, "platform", { value: "win32" });
  context.after(() => Object.defineProperty(process, "platform", { value: platform }));
}
