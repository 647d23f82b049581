import * as vscode from 'vscode';
import type { Plan, PlanStep } from '../../server/src/lsp/protocol';
import { REPORT_SCHEME, type Reports } from './reports';
import type { Server } from './server';
import { literal, reveal, toRange } from './text';

const PLANNED_SCHEME = 'agentwright-planned';
const REPORT_TITLE = 'Planned changes.md';
const DIFF_TITLE = 'Agentwright preview';
/** The diff editor loads every file that it lists. The report names them all. */
const MAX_DIFFS = 200;

function openTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap((group) => group.tabs);
}

function toWorkspaceEdit(steps: readonly PlanStep[]): vscode.WorkspaceEdit {
  const edit = new vscode.WorkspaceEdit();
  const { parse } = vscode.Uri;
  for (const step of steps) {
    if ('textDocument' in step) {
      const uri = parse(step.textDocument.uri);
      for (const each of step.edits) if ('newText' in each) edit.replace(uri, toRange(each.range), each.newText);
    } else if (step.kind === 'create')
      edit.createFile(parse(step.uri), { ...step.options, contents: Buffer.from(step.base64 ?? '', 'base64') });
    else if (step.kind === 'rename') edit.renameFile(parse(step.oldUri), parse(step.newUri));
    else edit.deleteFile(parse(step.uri), step.options);
  }
  return edit;
}

/** Shows a planned change as a diff beside its report, and applies it as one undoable edit when the user agrees. */
export class Preview implements vscode.TextDocumentContentProvider, vscode.CodeLensProvider {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeCodeLenses = this.changed.event;
  private pending: Plan | undefined;

  constructor(
    private readonly server: Server,
    private readonly reports: Reports,
  ) {}

  register(): vscode.Disposable {
    return vscode.Disposable.from(
      this.changed,
      vscode.window.tabGroups.onDidChangeTabs(({ closed }) => {
        if (
          closed.some(({ label }) => label === REPORT_TITLE) &&
          !openTabs().some(({ label }) => label === REPORT_TITLE)
        )
          void this.setPending(undefined);
      }),
      vscode.workspace.registerTextDocumentContentProvider(PLANNED_SCHEME, this),
      vscode.languages.registerCodeLensProvider({ scheme: REPORT_SCHEME, pattern: `**/${REPORT_TITLE}` }, this),
    );
  }

  async show(plan: Plan): Promise<void> {
    await this.discard();
    if (plan.files.length > 0) {
      const resources = plan.files.slice(0, MAX_DIFFS).map(({ uri, to, status }) => {
        const planned = vscode.Uri.parse(to).with({ scheme: PLANNED_SCHEME, query: String(plan.id) });
        return [
          vscode.Uri.parse(to),
          status === 'new' ? undefined : vscode.Uri.parse(uri),
          status === 'deleted' ? undefined : planned,
        ];
      });
      await vscode.commands.executeCommand('vscode.changes', DIFF_TITLE, resources);
    }
    await this.reports.show(
      REPORT_TITLE,
      plan.report,
      plan.files.length > 0 ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active,
    );
    if (plan.files.length > 0) await this.setPending(plan);
  }

  async applyPending(): Promise<void> {
    const plan = this.pending;
    if (!plan) return;
    const replaced = plan.files
      .filter(({ status }) => status === 'replaced')
      .map(({ uri }) => vscode.workspace.asRelativePath(vscode.Uri.parse(uri)));
    if (replaced.length > 0) {
      const question = { modal: true, detail: literal(replaced.slice(0, 20).join('\n')) };
      if (
        !(await vscode.window.showWarningMessage(
          'These files exist with other content. Replace them?',
          question,
          'Replace',
        ))
      )
        return;
    }
    await this.discard();
    await this.apply(plan);
  }

  async apply({ id, cursor, files }: Plan): Promise<void> {
    const steps = await this.server.ask('agentwright/plannedSteps', { id });
    const hadUnsavedEdits = new Set(vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty));
    if (!(await vscode.workspace.applyEdit(toWorkspaceEdit(steps))))
      throw new Error('The editor could not apply the change.');
    // New files are on disk at once, so the files that refer to them must be too.
    const touched = new Set(files.map(({ to }) => vscode.Uri.parse(to).toString()));
    const unsaved = vscode.workspace.textDocuments.filter(
      (each) => each.isDirty && touched.has(each.uri.toString()) && !hadUnsavedEdits.has(each),
    );
    await Promise.all(unsaved.map((document) => document.save()));
    await this.server.ask('agentwright/finishPlan', { id });
    if (cursor) await reveal(cursor);
  }

  async discard(): Promise<void> {
    await this.setPending(undefined);
    await vscode.window.tabGroups.close(
      openTabs().filter(({ label }) => label === REPORT_TITLE || label.startsWith(DIFF_TITLE)),
    );
  }

  provideTextDocumentContent(uri: vscode.Uri): Promise<string> {
    const file = uri.with({ scheme: 'file', query: '' });
    return this.server.ask('agentwright/plannedText', { id: Number(uri.query), uri: file.toString() });
  }

  provideCodeLenses(): vscode.CodeLens[] {
    const top = new vscode.Range(0, 0, 0, 0);
    const lenses = [
      new vscode.CodeLens(top, { title: '$(check) Apply', command: 'agentwright.applyPreview' }),
      new vscode.CodeLens(top, { title: '$(close) Discard', command: 'agentwright.discardPreview' }),
    ];
    return this.pending ? lenses : [];
  }

  private async setPending(plan: Plan | undefined): Promise<void> {
    this.pending = plan;
    this.changed.fire();
    await vscode.commands.executeCommand('setContext', 'agentwright.hasPreview', plan !== undefined);
  }
}
