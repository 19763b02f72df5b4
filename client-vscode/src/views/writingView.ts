/** Feeds the learner's view in webview/writing. */
import type * as vscode from "vscode";
import type { Current } from "../current";
import { fromProtocol } from "../ranges";
import type { Server } from "../server/server";
import type { FromWriting, ToWriting } from "../shared/messages";
import type { Summary } from "../shared/protocol";
import { SideView } from "./sideView";

const REFRESH_DELAY_MS = 300;

export class WritingView extends SideView<ToWriting, FromWriting> {
  constructor(extensionUri: vscode.Uri, server: Server, current: Current) {
    super("writing", extensionUri, server, current, REFRESH_DELAY_MS);
  }

  protected show(_: vscode.TextDocument, { writer }: Summary): Promise<void> {
    if (writer) this.post({ type: "writer", writer });
    return Promise.resolve();
  }

  protected async receive(message: FromWriting | { type: "ready" }): Promise<void> {
    const error = message.type === "reveal" && this.current.summary?.writer?.errors[message.error];
    if (error) await this.current.reveal(fromProtocol(error.range).start);
  }
}
