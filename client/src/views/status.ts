import * as vscode from 'vscode';
import { type Server, setting } from '../server';
import { amount } from '../text';

/** The start-up total. It stays hidden where there are no agent files. */
export class StatusItem implements vscode.Disposable {
  readonly item = vscode.window.createStatusBarItem('agentwright.tokens', vscode.StatusBarAlignment.Right);
  isShown = false;
  private readonly subscription: vscode.Disposable;

  constructor(private readonly server: Server) {
    this.item.name = 'Agentwright: Start-up Context';
    this.item.command = 'agentwright.context.focus';
    this.subscription = server.onDidChange(() => this.update().catch((error) => server.log.warn(String(error))));
  }

  dispose(): void {
    vscode.Disposable.from(this.subscription, this.item).dispose();
  }

  private async update(): Promise<void> {
    const isWanted = this.server.status?.hasAgentFiles && setting('statusBar');
    const context = isWanted ? await this.server.ask('agentwright/startTokens', this.server.focus) : null;
    this.isShown = context !== null;
    if (!context) return this.item.hide();
    this.item.text = `$(hubot) ~${amount(context.startTokens)} tokens`;
    this.item.tooltip = `${context.runtime} starts with an estimated ${amount(context.startTokens)} tokens from your files. Select to see them.`;
    this.item.show();
  }
}
