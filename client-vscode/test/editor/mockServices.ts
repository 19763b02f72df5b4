/** A model hub and a chat endpoint on loopback, shared with the server's own tests. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { onPath } from "./codeServer";

export class MockServices {
  url = "";
  private readonly child = spawn(onPath("python3"), ["../tests/mock_services.py"], { stdio: ["pipe", "pipe", "inherit"] });

  async start(): Promise<void> {
    this.url = String(await once(this.child.stdout, "data")).trim();
  }

  stop(): void {
    this.child.stdin.end();
  }

  /** The path and the last message of each chat request. */
  async asked(): Promise<string[]> {
    return (await (await fetch(`${this.url}/asked`)).json()) as string[];
  }
}
