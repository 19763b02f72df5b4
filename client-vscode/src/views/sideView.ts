/** What the side-bar views share: a locked-down page, and what it says when it has no results. */
import * as vscode from "vscode";
import type { Current } from "../current";
import type { Server } from "../server/server";
import { SET_UP_OFFER } from "../server/setUp";
import { Job } from "../shared/job";
import type { FromAnyView, Notice, ToAnyView } from "../shared/messages";
import type { Summary } from "../shared/protocol";
import { EXCLUDED } from "../shared/status";
import { loadPage } from "./page";

type ActiveNotice = Notice & { press?: () => unknown };

export abstract class SideView<Sent, Received extends { type: string }> implements vscode.Disposable {
  protected readonly subscriptions: vscode.Disposable[];
  protected readonly refresh: Job;
  private view: vscode.WebviewView | undefined;
  private notice: ActiveNotice | undefined;

  constructor(
    private readonly name: "contour" | "targets" | "profile" | "writing",
    private readonly extensionUri: vscode.Uri,
    protected readonly server: Server,
    protected readonly current: Current,
    refreshDelay: number,
  ) {
    this.refresh = new Job(() => this.update(), refreshDelay);
    this.subscriptions = [
      current.onDidChange(this.refresh.request),
      vscode.window.registerWebviewViewProvider(`isoline.${name}`, { resolveWebviewView: (view) => this.open(view) }),
    ];
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  protected abstract show(document: vscode.TextDocument, summary: Summary): Promise<void>;

  /** `ready` comes each time that the view is shown, since a hidden page is thrown away. */
  protected abstract receive(message: Received | { type: "ready" }): Promise<void>;

  protected post(message: Sent | ToAnyView): void {
    void this.view?.webview.postMessage(message);
  }

  protected showNotice(notice: ActiveNotice): void {
    this.notice = notice;
    this.post({ type: "notice", notice: { text: notice.text, button: notice.button } });
  }

  private open(view: vscode.WebviewView): void {
    this.view = view;
    view.onDidDispose(() => (this.view = undefined));
    const { webview } = view;
    loadPage(webview, this.extensionUri, this.name);
    webview.onDidReceiveMessage(async (message: FromAnyView | Received) => {
      if (message.type === "pressNoticeButton") return void this.notice?.press?.();
      if (message.type === "ready") this.refresh.request();
      await this.receive(message as Received);
    });
  }

  private async update(): Promise<void> {
    if (!this.view?.visible) return;
    const { editor, summary } = this.current;
    if (editor && summary?.level) await this.show(editor.document, summary);
    else this.showNotice(this.whyEmpty());
  }

  private whyEmpty(): ActiveNotice {
    const { server, current } = this;
    // The views lie one above the other, and one button is enough.
    const coming = this.name === "profile" ? "The text's words and grammar" : "The sentences to simplify";
    const offer = (text: string, button: string, press: () => unknown) =>
      ["contour", "writing"].includes(this.name) ? { text, button, press } : { text: `${coming} will be listed here.` };
    if (server.state === "needsSetUp") return offer(SET_UP_OFFER, "Set Up Isoline", () => server.restart(true));
    if (current.failure) return offer(`Isoline has stopped. ${current.failure}`, "Restart Isoline", () => server.restart());
    if (server.state === "settingUp") return { text: "Setting up…" };
    if (!current.editor) {
      const openSample = () => vscode.commands.executeCommand("isoline.openSample");
      return offer(`Open a document to see ${this.name === "writing" ? "your level" : "where it gets hard"}.`, "Open Sample Text", openSample);
    }
    const { summary } = current;
    if (!summary?.complete) return { text: "Reading…" };
    if (summary.skipped) return { text: EXCLUDED };
    return { text: summary.sentences ? "No sentence has a level. Point at one to see why." : "Write a sentence in English to begin." };
  }
}
