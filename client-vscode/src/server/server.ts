/** Keeps a server running, and is the only way to ask it anything. */
import { randomUUID } from "node:crypto";
import * as vscode from "vscode";
import { CodeLensRequest, LSPErrorCodes, ProgressType, ResponseError } from "vscode-languageclient";
import type { Feature, Requests, Summary } from "../shared/protocol";
import { Client } from "./client";
import { Lenses } from "./lenses";
import { locateServer, type Launch } from "./locate";
import type { PrivateCopy } from "./privateCopy";
import { programFolders } from "./programs";
import { offerSetUp, setUp } from "./setUp";

export type State = "starting" | "needsSetUp" | "settingUp" | "running" | "failed";

const MAX_CRASHES = 3;
const CRASH_MEMORY_MS = 180_000;

export class Server {
  state: State = "starting";
  /** Whether it is the extension's own copy, which the extension may add to. */
  isPrivate = false;
  private readonly changed = new vscode.EventEmitter<string | undefined>();
  /** Gives the URI of a document that has new results, or nothing if the state changed. */
  readonly onDidChange = this.changed.event;
  private readonly summaries = new Map<string, Summary>();
  private readonly failures = new Map<string, string>();
  /** Each document's earlier text, which the next server is to compare with. */
  private readonly memories = new Map<string, unknown>();
  private whyStopped = "";
  private readonly lenses = new Lenses(
    (document) => this.summaryOf(document) !== undefined,
    (document) => this.client?.getFeature(CodeLensRequest.method).getProvider(document)?.onDidChangeCodeLensEmitter.fire(),
  );
  private client: Client | undefined;
  private queue = Promise.resolve();
  private crashTimes: number[] = [];

  constructor(
    private readonly privateCopy: PrivateCopy,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  /** Overlapping restarts take turns. `maySetUp` says that the user has agreed to the download. */
  restart(maySetUp = false): Promise<void> {
    this.queue = this.queue.then(() => this.start(maySetUp)).catch((error: unknown) => this.fail(error));
    return this.queue;
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    this.summaries.clear();
    this.failures.clear();
    if (client?.isRunning()) await client.dispose().catch((error: unknown) => this.log.warn(String(error)));
    client?.diagnostics?.clear();
  }

  summaryOf(document: vscode.TextDocument): Summary | undefined {
    return this.summaries.get(document.uri.toString());
  }

  failureOf(document: vscode.TextDocument | undefined): string | undefined {
    return this.state === "failed" ? this.whyStopped : document && this.failures.get(document.uri.toString());
  }

  forget(document: vscode.TextDocument): void {
    for (const known of [this.summaries, this.failures, this.memories]) known.delete(document.uri.toString());
  }

  /** Nothing if the answer failed or is about an older text. Newer results will be announced. */
  async ask<Name extends keyof Requests>(
    name: Name,
    document: vscode.TextDocument,
    params: Requests[Name]["params"],
  ): Promise<Requests[Name]["result"] | undefined> {
    if (!this.summaryOf(document)) return undefined;
    const textDocument = { uri: document.uri.toString() };
    const result = await this.send<Requests[Name]["result"] & { version: number }>(name, { ...params, textDocument });
    return result?.version === document.version ? result : undefined;
  }

  features(document: vscode.TextDocument): Promise<Feature[] | undefined> {
    return this.send("features", { textDocument: { uri: document.uri.toString() } });
  }

  /** For slow work, whose failure the user has to be told of. */
  async request<Result>(name: string, params: object, token?: vscode.CancellationToken, onProgress?: (value: never) => void): Promise<Result> {
    if (!this.client) throw new Error("its server is not running");
    const progressToken = randomUUID();
    const listener = onProgress && this.client.onProgress(new ProgressType<never>(), progressToken, onProgress);
    try {
      const always = new vscode.CancellationTokenSource().token;
      return await this.client.sendRequest<Result>(`isoline/${name}`, { ...params, progressToken }, token ?? always);
    } finally {
      listener?.dispose();
    }
  }

  addExtra(extra: string, token: vscode.CancellationToken): Promise<void> {
    const abort = new AbortController();
    token.onCancellationRequested(() => abort.abort());
    return this.privateCopy.addExtra(extra, programFolders(), { signal: abort.signal, onLine: (line) => this.log.info(line) });
  }

  private async send<Result>(name: string, params: object): Promise<Result | undefined> {
    try {
      return await this.client?.sendRequest<Result>(`isoline/${name}`, params);
    } catch (error) {
      const isStale = error instanceof ResponseError && error.code === LSPErrorCodes.ContentModified;
      if (!isStale) this.log.warn(`isoline/${name}: ${String(error)}`);
      return undefined;
    }
  }

  private async start(maySetUp: boolean): Promise<void> {
    await this.stop();
    this.enter("starting");
    const launch = this.locate() ?? (await this.obtain(maySetUp));
    if (!launch) {
      this.enter("needsSetUp");
      return;
    }
    this.isPrivate = launch.origin === "private";
    this.log.info(`Starting the ${launch.origin} server: ${launch.command}`);
    const client: Client = new Client(launch, Object.fromEntries(this.memories), this.lenses, this.log, () => {
      if (this.client === client && this.state === "running") this.recover();
    });
    this.client = client;
    this.listenTo(client);
    await client.start().catch((error: unknown) => {
      throw new Error("Its server did not start.", { cause: error });
    });
    this.enter("running");
  }

  private listenTo(client: Client): void {
    client.onNotification("isoline/didAnalyze", (summary: Summary) => {
      this.failures.delete(summary.uri);
      this.summaries.set(summary.uri, summary);
      this.lenses.renew();
      this.changed.fire(summary.uri);
    });
    client.onNotification("isoline/didFail", ({ uri, message }: { uri: string; message: string }) => {
      this.summaries.delete(uri);
      this.failures.set(uri, message);
      this.changed.fire(uri);
    });
    client.onNotification("isoline/didRemember", ({ uri, memory }: { uri: string; memory: unknown }) => {
      this.memories.set(uri, memory);
    });
  }

  private locate(): Launch | undefined {
    // The manifest lists serverPath as restricted, so an untrusted workspace's value is not seen.
    return locateServer({
      serverPath: vscode.workspace.getConfiguration("isoline").get("serverPath", "").trim(),
      workspaceFolder: vscode.workspace.isTrusted ? vscode.workspace.workspaceFolders?.[0]?.uri.fsPath : undefined,
      programFolders: programFolders(),
      privatePython: () => this.privateCopy.python(),
    });
  }

  private async obtain(maySetUp: boolean): Promise<Launch | undefined> {
    const retry = () => void this.restart(true);
    if (!maySetUp && !this.privateCopy.wasSetUp()) {
      // Not awaited: an ignored notification must not hold up later restarts.
      void offerSetUp().then((agreed) => {
        if (agreed && this.state === "needsSetUp") retry();
      });
      return undefined;
    }
    this.enter("settingUp");
    return (await setUp(this.privateCopy, this.log, retry)) ? this.locate() : undefined;
  }

  private recover(): void {
    const now = Date.now();
    this.crashTimes = [...this.crashTimes.filter((time) => now - time < CRASH_MEMORY_MS), now];
    if (this.crashTimes.length > MAX_CRASHES) {
      this.crashTimes = [];
      this.fail(new Error("Its server keeps crashing."));
    } else {
      this.log.warn("The server stopped unexpectedly. Restarting it.");
      void this.restart();
    }
  }

  /** The status bar and the views say so. A pop-up could not be taken back once the fault is mended. */
  private fail(error: unknown): void {
    this.whyStopped = error instanceof Error ? error.message : String(error);
    this.log.error(this.whyStopped);
    this.summaries.clear();
    this.enter("failed");
  }

  private enter(state: State): void {
    this.state = state;
    this.changed.fire(undefined);
  }
}
