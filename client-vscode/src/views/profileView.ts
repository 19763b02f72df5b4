/** Feeds the Words and Grammar view in webview/profile. */
import * as vscode from "vscode";
import type { Current } from "../current";
import { fromProtocol } from "../ranges";
import type { Server } from "../server/server";
import type { Summary } from "../shared/protocol";
import type { FromProfile, ToProfile } from "../shared/textProfile";
import { SideView } from "./sideView";

/** A profile counts every word of the document, which is too much work for every keystroke. */
const REFRESH_DELAY_MS = 700;

export class ProfileView extends SideView<ToProfile, FromProfile> {
  private shown: vscode.TextDocument | undefined;

  constructor(extensionUri: vscode.Uri, server: Server, current: Current) {
    super("profile", extensionUri, server, current, REFRESH_DELAY_MS);
  }

  protected async show(document: vscode.TextDocument, summary: Summary): Promise<void> {
    if (this.shown !== document) this.showNotice({ text: "Reading…" });
    if (!summary.complete) return;
    const answer = await this.server.ask("profile", document, {});
    if (!answer || document !== this.current.editor?.document) return;
    this.shown = document;
    this.post({ type: "profile", verdict: answer.verdict, profile: answer.profile });
  }

  protected async receive(message: FromProfile | { type: "ready" }): Promise<void> {
    if (message.type === "saveGlossary") await vscode.commands.executeCommand("isoline.saveGlossary");
    if (message.type === "reveal" && this.shown === this.current.editor?.document) {
      await this.current.reveal(fromProtocol(message.range).start);
    }
  }
}
