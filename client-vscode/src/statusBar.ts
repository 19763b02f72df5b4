import * as vscode from "vscode";
import type { Current } from "./current";
import type { Server, State } from "./server/server";
import { statusDetails, statusText } from "./shared/status";

interface Look {
  icon: string;
  text: string;
  command?: string;
  tooltip?: string;
}

const WITHOUT_RESULTS: Record<State, Look> = {
  starting: { icon: "loading~spin", text: "Isoline", command: "isoline.showLog" },
  running: { icon: "loading~spin", text: "Isoline", command: "isoline.showLog" },
  settingUp: { icon: "loading~spin", text: "Setting up Isoline", command: "isoline.showLog" },
  needsSetUp: { icon: "cloud-download", text: "Set up Isoline", command: "isoline.restart" },
  failed: { icon: "warning", text: "Isoline has stopped", command: "isoline.explainFailure" },
};

export function showStatus(server: Server, current: Current): vscode.Disposable {
  const item = vscode.window.createStatusBarItem("level", vscode.StatusBarAlignment.Right, 200);
  item.name = "Reading Level";
  const update = () => {
    if (!current.editor) {
      item.hide();
      return;
    }
    const { icon, text, command, tooltip } = lookOf(server.state, current);
    item.text = `$(${icon}) ${text}`;
    item.command = command;
    item.tooltip = tooltip;
    item.backgroundColor = current.failure ? new vscode.ThemeColor("statusBarItem.errorBackground") : undefined;
    const label = command === "isoline.chooseTarget" ? `Reading level: ${text}` : text;
    item.accessibilityInformation = { label, role: "button" };
    item.show();
  };
  update();
  return vscode.Disposable.from(item, current.onDidChange(update));
}

function lookOf(state: State, { summary, failure }: Current): Look {
  if (failure) return { ...WITHOUT_RESULTS.failed, tooltip: failure };
  if (!summary) return WITHOUT_RESULTS[state];
  const look = { icon: summary.complete ? "pulse" : "loading~spin", text: statusText(summary) };
  const details = statusDetails(summary);
  if (summary.skipped) return { ...look, tooltip: details.join("\n") };
  if (summary.writer) return { ...look, command: "isoline.writing.focus", tooltip: details.join("\n") };
  return { ...look, command: "isoline.chooseTarget", tooltip: [...details, "Click to choose the target."].join("\n") };
}
