import * as vscode from 'vscode';
import type { LinkedText } from '../../server/src/lsp/protocol';
import { toRange } from './text';

export const REPORT_SCHEME = 'agentwright';

/** Read-only documents whose parts link to their sources. */
export class Reports implements vscode.TextDocumentContentProvider, vscode.DocumentLinkProvider {
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changed.event;
  private readonly reports = new Map<string, { content: LinkedText; reload?: () => Promise<LinkedText> }>();

  private shown = 0;

  register(): vscode.Disposable {
    return vscode.Disposable.from(
      this.changed,
      vscode.workspace.registerTextDocumentContentProvider(REPORT_SCHEME, this),
      vscode.languages.registerDocumentLinkProvider({ scheme: REPORT_SCHEME }, this),
    );
  }

  /** With `reload`, the document follows the files for as long as it is in view. */
  async show(
    title: string,
    content: LinkedText,
    viewColumn: vscode.ViewColumn,
    reload?: () => Promise<LinkedText>,
  ): Promise<void> {
    // The editor keeps a closed document's text for a while, and an old plan must never show above the Apply button.
    const uri = vscode.Uri.from({
      scheme: REPORT_SCHEME,
      path: `/${title}`,
      query: reload ? '' : String(++this.shown),
    });
    this.reports.set(uri.path, { content, reload });
    this.changed.fire(uri);
    await vscode.window.showTextDocument(uri, { viewColumn, preview: false });
  }

  async refresh(): Promise<void> {
    for (const { document } of vscode.window.visibleTextEditors) {
      const report = document.uri.scheme === REPORT_SCHEME ? this.reports.get(document.uri.path) : undefined;
      if (!report?.reload) continue;
      report.content = await report.reload();
      this.changed.fire(document.uri);
    }
  }

  provideTextDocumentContent(uri: vscode.Uri): string {
    return this.reports.get(uri.path)?.content.text ?? '';
  }

  provideDocumentLinks({ uri }: vscode.TextDocument): vscode.DocumentLink[] {
    return (this.reports.get(uri.path)?.content.links ?? []).map(({ range, target }) => {
      const { line, character } = target.range.start;
      return new vscode.DocumentLink(
        toRange(range),
        vscode.Uri.parse(target.uri).with({ fragment: `L${line + 1},${character + 1}` }),
      );
    });
  }
}
