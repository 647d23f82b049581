import type * as lsp from 'vscode-languageserver';
import { type Change, editsByPath, type FileEdit, type FileOperation } from '../core/change';
import { Refusal } from '../core/errors';
import type { Project } from '../core/project/project';
import { Document } from '../core/syntax/document';
import { span } from '../core/text';
import type { PlanStep } from './protocol';
import { documentOf, toRange, toUri } from './translate';

type Write = Extract<FileOperation, { type: 'write' }>;

const MENTION = 'mention';

function textStep(path: string, edits: (lsp.TextEdit | lsp.AnnotatedTextEdit)[]): PlanStep {
  return { textDocument: { uri: toUri(path), version: null }, edits };
}

/** `create` makes a file that the editor cannot edit in place. The edits in `optional` are offered one by one. */
export function stepsOf(
  project: Project,
  change: Change,
  create: (write: Write) => PlanStep[],
  optional: ReadonlySet<FileEdit> = new Set(),
): PlanStep[] {
  const edits = [...editsByPath({ edits: [...change.edits, ...optional], operations: [] })].map(([path, group]) => {
    const document = documentOf(project, path);
    return textStep(
      path,
      group.map((edit) => ({
        range: toRange(document, edit.range),
        newText: edit.text,
        ...(optional.has(edit) && { annotationId: MENTION }),
      })),
    );
  });
  const operations = change.operations.flatMap((operation): PlanStep[] => {
    const uri = toUri(operation.path);
    if (operation.type === 'move') return [{ kind: 'rename', oldUri: uri, newUri: toUri(operation.to) }];
    if (operation.type === 'delete') return [{ kind: 'delete', uri, options: { recursive: true } }];
    if (operation.type === 'link') return [];
    const existing = operation.replace ? project.files.document(operation.path) : undefined;
    if (!existing || existing.refusal || typeof operation.content !== 'string') return create(operation);
    return [
      textStep(operation.path, [
        { range: toRange(existing, span(0, existing.text.length)), newText: operation.content },
      ]),
    ];
  });
  return [...edits, ...operations];
}

/** For any editor, so with nothing but text. */
export function toWorkspaceEdit(
  project: Project,
  change: Change,
  optional: readonly FileEdit[] = [],
): lsp.WorkspaceEdit {
  const unfit = change.operations.find(
    (each) => each.type === 'link' || (each.type === 'write' && typeof each.content !== 'string'),
  );
  if (unfit)
    throw new Refusal(`An editor cannot write ${project.display(unfit.path)}. Use the agentwright command instead.`);
  const create = ({ path, content }: Write): PlanStep[] => [
    { kind: 'create', uri: toUri(path) },
    textStep(path, [{ range: toRange(new Document(''), span(0)), newText: content as string }]),
  ];
  return {
    documentChanges: stepsOf(project, change, create, new Set(optional)),
    ...(optional.length > 0 && {
      changeAnnotations: { [MENTION]: { label: 'Mentions in prose', needsConfirmation: true } },
    }),
  };
}
