import * as vscode from 'vscode';
import type { Server } from '../server';

export class Row extends vscode.TreeItem {
  constructor(
    label: string,
    readonly children: Row[] = [],
    isOpen = false,
  ) {
    const { None, Expanded, Collapsed } = vscode.TreeItemCollapsibleState;
    super(label, children.length === 0 ? None : isOpen ? Expanded : Collapsed);
  }

  opens(uri: string): this {
    this.resourceUri = vscode.Uri.parse(uri);
    this.command = { title: 'Open', command: 'vscode.open', arguments: [this.resourceUri] };
    return this;
  }
}

/** Stable ids keep what the user has folded and selected across refreshes. */
function identify(rows: readonly Row[], parent: string): void {
  const seen = new Map<string, number>();
  for (const row of rows) {
    const key = `${parent}/${row.label}`;
    seen.set(key, (seen.get(key) ?? 0) + 1);
    row.id = `${key}#${seen.get(key)}`;
    identify(row.children, row.id);
  }
}

/** A tree in the side bar. It asks the server only while it can be seen. */
export abstract class TreeView implements vscode.TreeDataProvider<Row>, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  protected readonly view: vscode.TreeView<Row>;
  private readonly subscription: vscode.Disposable;

  constructor(
    id: string,
    protected readonly server: Server,
  ) {
    this.view = vscode.window.createTreeView(id, { treeDataProvider: this, showCollapseAll: true });
    this.subscription = server.onDidChange(() => this.changed.fire());
  }

  protected abstract load(): Promise<Row[]>;

  async getChildren(parent?: Row): Promise<Row[]> {
    if (parent) return parent.children;
    const rows = await this.load();
    identify(rows, '');
    return rows;
  }

  getTreeItem(row: Row): Row {
    return row;
  }

  dispose(): void {
    vscode.Disposable.from(this.subscription, this.view, this.changed).dispose();
  }
}
