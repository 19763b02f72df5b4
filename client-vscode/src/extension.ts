import * as vscode from "vscode";
import { registerCommands } from "./commands";
import { Current } from "./current";
import { showInlineLevels } from "./inlineLevels";
import { showPassages } from "./passages";
import { registerRewriter } from "./rewriter/commands";
import { PrivateCopy } from "./server/privateCopy";
import { Server } from "./server/server";
import { showStatus } from "./statusBar";
import { showUnknownWords } from "./unknownWords";
import { ContourView } from "./views/contourView";
import { ProfileView } from "./views/profileView";
import { TargetsView } from "./views/targetsView";
import { WritingView } from "./views/writingView";

let running: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel("Isoline", { log: true });
  const server = new Server(new PrivateCopy(context.globalStorageUri.fsPath, context.asAbsolutePath("wheel")), log);
  const current = new Current(server);
  context.subscriptions.push(
    log,
    current,
    showInlineLevels(server),
    showPassages(server),
    showUnknownWords(),
    showStatus(server, current),
    registerCommands(context, server, current, log),
    registerRewriter(context, server, current),
    new ContourView(context.extensionUri, server, current),
    new TargetsView(context.extensionUri, server, current),
    new ProfileView(context.extensionUri, server, current),
    new WritingView(context.extensionUri, server, current),
    vscode.workspace.onDidCloseTextDocument((document) => server.forget(document)),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration("isoline.serverPath")) void server.restart();
    }),
    // A relative serverPath means nothing until the workspace is trusted.
    vscode.workspace.onDidGrantWorkspaceTrust(() => {
      if (server.state === "failed") void server.restart();
    }),
  );
  running = server;
  void server.restart();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
