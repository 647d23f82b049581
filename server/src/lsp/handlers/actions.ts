// Quick fixes, fix-all and refactorings.
import { type CodeAction, CodeActionKind, type CodeActionParams } from 'vscode-languageserver';
import type { Change } from '../../core/change';
import { Refusal } from '../../core/errors';
import type { Refactoring } from '../../core/features/assistant';
import { safeFixes } from '../../core/features/fix';
import type { Finding } from '../../core/rules/rule';
import { checkFile } from '../../core/rules/run';
import { suppressionEdit } from '../../core/rules/suppression';
import { applyChange } from '../../host/writer';
import { toDiagnostic } from '../diagnostics';
import type { RefactoringRequest } from '../protocol';
import type { Session, Target } from '../session';
import { fromRange } from '../translate';
import { toWorkspaceEdit } from '../workspace-edit';
import { offered } from './editing';

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.agentwright`;

function findingsAt({ project, path, document }: Target, { range }: CodeActionParams): Finding[] {
  const { start, end } = fromRange(document, range);
  return checkFile(project, path).filter((finding) => finding.range.start <= end && start <= finding.range.end);
}

function quickFixes(session: Session, target: Target, params: CodeActionParams): CodeAction[] {
  const { project, path } = target;
  // A fix may name a file that has gone unseen. Editors ask at each move of the cursor, so only a fix is worth a look.
  if (findingsAt(target, params).some(({ fixes }) => fixes?.length)) {
    session.service.lookAgain();
    session.schedule();
  }
  const here = findingsAt(target, params);
  const file = project.agentFiles(path)[0];
  const silencers: CodeAction[] = [];
  const cures = here.flatMap((finding) => {
    const base = { kind: CodeActionKind.QuickFix, diagnostics: [toDiagnostic(project, finding)] };
    const comment = file && suppressionEdit(file, finding);
    if (comment) {
      const edit = toWorkspaceEdit(project, { edits: [{ path, ...comment }], operations: [] });
      silencers.push({ ...base, title: `Ignore ${finding.rule} here`, edit });
    }
    return (finding.fixes ?? []).map(({ title, change }, index): CodeAction => {
      const action = { ...base, title, isPreferred: index === 0 };
      if (!needsHost(change)) return { ...action, edit: toWorkspaceEdit(project, change) };
      return { ...action, command: { title, command: APPLY_FIX, arguments: [path, finding.range.start, title] } };
    });
  });
  return [...cures, ...silencers];
}

/** Run by the server itself, for a fix that makes a link or sets a mode: no editor's edit can. */
export const APPLY_FIX = 'agentwright.server.applyFix';

function needsHost({ operations }: Change): boolean {
  return operations.some(
    (each) =>
      each.type === 'link' || (each.type === 'write' && (each.mode !== undefined || typeof each.content !== 'string')),
  );
}

function fixAll({ project, path }: Target): CodeAction[] {
  const { change, fixed } = safeFixes(project, checkFile(project, path));
  return fixed === 0
    ? []
    : [{ title: 'Apply all safe Agentwright fixes', kind: FIX_ALL, edit: toWorkspaceEdit(project, change) }];
}

function refactoringsAt(target: Target, range: RefactoringRequest['range']): Refactoring[] {
  return offered(target, (assistant, file) => assistant.refactorings?.(file, fromRange(target.document, range)));
}

export function refactoringChange(target: Target, { range, title }: RefactoringRequest): Change {
  const refactoring = refactoringsAt(target, range).find((each) => each.title === title);
  if (!refactoring) throw new Refusal('The text has changed, and this refactoring no longer applies.');
  return refactoring.change();
}

function refactorings(session: Session, target: Target, { textDocument, range }: CodeActionParams): CodeAction[] {
  return refactoringsAt(target, range).map(({ title, kind }) => {
    const request: RefactoringRequest = { uri: textDocument.uri, range, title };
    const action = { title, kind: `${CodeActionKind.Refactor}.${kind}` };
    if (!session.options.hasCommands) return { ...action, data: request };
    return { ...action, command: { title, command: 'agentwright.previewRefactoring', arguments: [request] } };
  });
}

export function answerActions(session: Session): void {
  const { connection, service } = session;

  connection.onCodeAction((params) => {
    const target = session.target(params.textDocument);
    if (!target) return [];
    const { only } = params.context;
    const wants = (kind: string): boolean =>
      !only || only.some((each) => kind.startsWith(each) || each.startsWith(kind));
    return [
      ...(wants(CodeActionKind.QuickFix) ? quickFixes(session, target, params) : []),
      ...(only && wants(FIX_ALL) ? fixAll(target) : []),
      ...(wants(CodeActionKind.Refactor) ? refactorings(session, target, params) : []),
    ];
  });

  connection.onCodeActionResolve((action, token) => {
    const request = action.data as RefactoringRequest | undefined;
    const target = request && session.target(request);
    if (!request || !target) return action;
    return session.whenIndexed(token, () => ({
      ...action,
      edit: toWorkspaceEdit(target.project, refactoringChange(target, request)),
    }));
  });

  connection.onExecuteCommand(({ arguments: [path, start, title] = [] }, token) =>
    session.whenIndexed(token, () => {
      const project = service.projectFor(path);
      const fix = (project ? checkFile(project, path) : [])
        .flatMap((each) => (each.range.start === start ? (each.fixes ?? []) : []))
        .find((each) => each.title === title);
      if (!project || !fix) throw new Refusal('The file has changed, and this fix no longer applies.');
      applyChange(fix.change, {
        destinations: [project.root],
        originalOf: (each) => project.files.document(each)?.text,
      });
      service.changedOnDisk([...fix.change.edits, ...fix.change.operations].map((each) => each.path));
      session.schedule();
    }),
  );
}
