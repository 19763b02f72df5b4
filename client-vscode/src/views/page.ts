import { randomUUID } from "node:crypto";
import * as vscode from "vscode";

/** A locked-down page that runs one of the bundles from webview/. */
export function loadPage(webview: vscode.Webview, extensionUri: vscode.Uri, name: string): void {
  const dist = vscode.Uri.joinPath(extensionUri, "dist");
  const file = (suffix: string) => webview.asWebviewUri(vscode.Uri.joinPath(dist, name + suffix)).toString();
  const nonce = randomUUID();
  webview.options = { enableScripts: true, localResourceRoots: [dist] };
  webview.html = `<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'">
        <link rel="stylesheet" href="${file(".css")}">
      </head>
      <body><script nonce="${nonce}" src="${file(".js")}"></script></body>
    </html>`;
}
