import * as vscode from 'vscode';
import { LanguageClient, type LanguageClientOptions, RevealOutputChannelOn } from 'vscode-languageclient/node';
import { documentPatterns } from '../../package.json';
import type { ChangedNotification, Focus, Requests, StartOptions, Status } from '../../server/src/lsp/protocol';
import { literal } from './text';

const CHANGED: ChangedNotification = 'agentwright/changed';
/** Views follow typing, but not every key. */
const QUIET_TIME = 250;

export function setting<Value>(key: string): Value | undefined {
  return vscode.workspace.getConfiguration('agentwright').get<Value>(key);
}

function clientOptions(log: vscode.LogOutputChannel): LanguageClientOptions {
  return {
    // By path, not by language: editors give these files several language ids, and the server sorts them out.
    documentSelector: documentPatterns.map((pattern) => ({ scheme: 'file', pattern })),
    initializationOptions: { hasCommands: true } satisfies StartOptions,
    outputChannel: log,
    revealOutputChannelOn: RevealOutputChannelOn.Never,
    middleware: {
      async provideCodeLenses(document, token, next) {
        const lenses = setting('codeLens') ? await next(document, token) : [];
        for (const { command } of lenses ?? []) if (command) command.title = literal(command.title);
        return lenses;
      },
      provideInlayHints: (document, range, token, next) => (setting('inlayHints') ? next(document, range, token) : []),
    },
  };
}

/** The language server, and what the user is looking at. The client library restarts the server if it crashes. */
export class Server implements vscode.Disposable {
  readonly log = vscode.window.createOutputChannel('Agentwright', { log: true });
  readonly client: LanguageClient;
  status: Status | undefined;
  private readonly changed = new vscode.EventEmitter<void>();
  /** Fires when the files, the active editor or the chosen runtime have changed. */
  readonly onDidChange = this.changed.event;
  private readonly subscriptions: vscode.Disposable[];
  private timer: NodeJS.Timeout | undefined;
  private lastFile: vscode.Uri | undefined;
  private runtime: string | undefined;

  constructor(private readonly context: vscode.ExtensionContext) {
    this.client = new LanguageClient(
      'agentwright',
      'Agentwright',
      { module: context.asAbsolutePath('dist/server.js') },
      clientOptions(this.log),
    );
    this.runtime = context.workspaceState.get('runtime');
    this.follow(vscode.window.activeTextEditor);
    this.subscriptions = [
      this.client.onNotification(CHANGED, (status: Status) => {
        this.status = status;
        void vscode.commands.executeCommand('setContext', 'agentwright.hasAgentFiles', status.hasAgentFiles);
        this.announce();
      }),
      vscode.window.onDidChangeActiveTextEditor((editor) => this.follow(editor)),
      vscode.workspace.onDidChangeConfiguration(
        (event) => event.affectsConfiguration('agentwright') && this.announce(),
      ),
    ];
  }

  /** The last real file stays in focus while a preview or a report is in front. */
  get focus(): Focus {
    return { uri: this.lastFile?.toString(), runtime: this.runtime };
  }

  chooseRuntime(id: string): void {
    this.runtime = id;
    void this.context.workspaceState.update('runtime', id);
    this.announce();
  }

  ask<Method extends keyof Requests>(
    method: Method,
    params: Requests[Method][0],
    token?: vscode.CancellationToken,
  ): Promise<Requests[Method][1]> {
    return token ? this.client.sendRequest(method, params, token) : this.client.sendRequest(method, params);
  }

  /** With a notification that shows progress and can cancel, once the answer takes a moment. */
  async askWithProgress<Method extends keyof Requests>(
    title: string,
    method: Method,
    params: Requests[Method][0],
  ): Promise<Requests[Method][1]> {
    const source = new vscode.CancellationTokenSource();
    const answer = this.ask(method, params, source.token);
    const timer = setTimeout(() => {
      void vscode.window.withProgress(
        { title, location: vscode.ProgressLocation.Notification, cancellable: true },
        (_, token) => {
          token.onCancellationRequested(() => source.cancel());
          return answer.catch(() => {});
        },
      );
    }, QUIET_TIME);
    try {
      const result = await answer;
      if (source.token.isCancellationRequested) throw new vscode.CancellationError();
      return result;
    } catch (error) {
      throw source.token.isCancellationRequested ? new vscode.CancellationError() : error;
    } finally {
      clearTimeout(timer);
      source.dispose();
    }
  }

  dispose(): void {
    clearTimeout(this.timer);
    vscode.Disposable.from(...this.subscriptions, this.changed).dispose();
  }

  private follow(editor: vscode.TextEditor | undefined): void {
    if (editor?.document.uri.scheme !== 'file') return;
    this.lastFile = editor.document.uri;
    this.announce();
  }

  private announce(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.changed.fire(), QUIET_TIME);
  }
}
