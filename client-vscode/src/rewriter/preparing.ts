/** Gets the user's agreement to each thing that the rewriter needs: a download, or an endpoint. */
import * as vscode from "vscode";
import type { Server } from "../server/server";
import type { Endpoint, RewriterStatus } from "../shared/rewriter";

const AGREED = "agreedEndpointNotices";
const LIBRARIES = "Libraries (open source), about 40 MB to download";

/** What a request to rewrite has to carry. */
export interface Permit {
  endpoint: Endpoint;
  notice: string | null;
}

/** Nothing if the user declines. */
export async function prepare(server: Server, memory: vscode.Memento): Promise<Permit | undefined> {
  // The manifest gives these the machine's scope, so no workspace's value is seen.
  const settings = vscode.workspace.getConfiguration("isoline.rewriter");
  const endpoint = { url: settings.get("endpoint", ""), model: settings.get("endpointModel", "") };
  const status = await server.request<RewriterStatus>("rewriterStatus", { endpoint });
  if (status.problem) {
    if (!status.hasLibraries && !server.isPrivate) throw new Error(status.problem);
    if (!(await agreesToInstall(status)) || !(await install(server, status, endpoint))) return undefined;
  }
  const { notice } = status;
  return notice && !(await agreesToSend(notice, memory)) ? undefined : { endpoint, notice };
}

async function agreesToInstall({ missing, hasLibraries, folder, notice }: RewriterStatus): Promise<boolean> {
  const downloads = [...missing, ...(hasLibraries ? [] : [LIBRARIES])].map((line) => `${line}.`);
  const use = notice
    ? "Your endpoint writes the rewrites, and this computer checks them."
    : "The rewriter needs 3 GB of memory while it works. Your writing never leaves this computer.";
  const detail = [...downloads, `Models are kept in ${folder}.`, use].join("\n\n");
  return !!(await vscode.window.showInformationMessage("Install the rewriter?", { modal: true, detail }, "Install"));
}

async function install(server: Server, { hasLibraries }: RewriterStatus, endpoint: Endpoint): Promise<boolean> {
  return await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title: "Installing the rewriter", cancellable: true },
    async (progress, token) => {
      let shown = 0;
      const report = ({ message, percentage }: { message: string; percentage: number }) => {
        progress.report({ message: `${message}: ${percentage}%`, increment: percentage - shown });
        shown = percentage;
      };
      try {
        if (!hasLibraries) {
          progress.report({ message: "Downloading libraries…" });
          await server.addExtra("rewriter", token);
        }
        const { problem } = await server.request<RewriterStatus>("installRewriter", { endpoint }, token, report);
        if (problem) throw new Error(problem);
      } catch (error) {
        if (!token.isCancellationRequested) throw error;
      }
      return !token.isCancellationRequested;
    },
  );
}

async function agreesToSend(notice: string, memory: vscode.Memento): Promise<boolean> {
  const agreed = memory.get<string[]>(AGREED, []);
  if (agreed.includes(notice)) return true;
  const question = "Send your text to this endpoint?";
  if (!(await vscode.window.showWarningMessage(question, { modal: true, detail: notice }, "Send"))) return false;
  await memory.update(AGREED, [...agreed, notice]);
  return true;
}
