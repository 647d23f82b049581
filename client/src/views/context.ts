import * as vscode from 'vscode';
import type { ContextNode } from '../../../server/src/lsp/protocol';
import type { Server } from '../server';
import { Row, TreeView } from './tree';

const WARNING = new vscode.ThemeColor('list.warningForeground');

const ICONS: Record<ContextNode['icon'], vscode.ThemeIcon | undefined> = {
  group: undefined,
  file: new vscode.ThemeIcon('file'),
  import: new vscode.ThemeIcon('mention'),
  listing: new vscode.ThemeIcon('list-unordered'),
  'over-budget': new vscode.ThemeIcon('warning', WARNING),
  deferred: new vscode.ThemeIcon('history'),
  skipped: new vscode.ThemeIcon('circle-slash', WARNING),
};

function toRow({ label, detail, icon, uri, isOpen, children }: ContextNode): Row {
  const row = new Row(label, children.map(toRow), isOpen);
  row.description = detail;
  row.tooltip = `${label}\n${detail}`;
  row.iconPath = ICONS[icon];
  return uri ? row.opens(uri) : row;
}

export class ContextTree extends TreeView {
  constructor(server: Server) {
    super('agentwright.context', server);
  }

  protected async load(): Promise<Row[]> {
    const context = await this.server.ask('agentwright/context', this.server.focus);
    this.view.description = context?.runtime;
    return context?.nodes.map(toRow) ?? [];
  }
}
