import type * as lsp from 'vscode-languageserver';
import { type Change, editsByPath, type FileEdit, type FileOperation } from '../core/change';
import { Refusal } from '../core/errors';
import type { Project } from '../core/project/project';
import { span } from '../core/text';
import { documentOf, toRange, toUri } from './translate';

type Step = NonNullable<lsp.WorkspaceEdit['documentChanges']>[number];

const MENTION = 'mention';

function textStep(path: string, edits: (lsp.TextEdit | lsp.AnnotatedTextEdit)[]): Step {
  return { textDocument: { uri: toUri(path), version: null }, edits };
}

function operationSteps(project: Project, operation: FileOperation): Step[] {
  const { path } = operation;
  if (operation.type === 'move') return [{ kind: 'rename', oldUri: toUri(path), newUri: toUri(operation.to) }];
  if (operation.type === 'delete') return [{ kind: 'delete', uri: toUri(path), options: { recursive: true } }];
  if (operation.type === 'link' || typeof operation.content !== 'string') {
    throw new Refusal(`An editor cannot write ${project.display(path)}. Use the agentwright command instead.`);
  }
  const existing = operation.replace ? project.files.document(path) : undefined;
  const document = documentOf(project, path);
  const edit = textStep(path, [
    { range: toRange(document, span(0, existing?.text.length)), newText: operation.content },
  ]);
  return existing ? [edit] : [{ kind: 'create', uri: toUri(path) }, edit];
}

/** `optional` edits are offered for confirmation, one by one. */
export function toWorkspaceEdit(
  project: Project,
  change: Change,
  optional: readonly FileEdit[] = [],
): lsp.WorkspaceEdit {
  const asked = new Set(optional);
  const steps = [...editsByPath({ edits: [...change.edits, ...optional], operations: [] })].map(([path, edits]) => {
    const document = documentOf(project, path);
    return textStep(
      path,
      edits.map((edit) => ({
        range: toRange(document, edit.range),
        newText: edit.text,
        ...(asked.has(edit) && { annotationId: MENTION }),
      })),
    );
  });
  return {
    documentChanges: [...steps, ...change.operations.flatMap((operation) => operationSteps(project, operation))],
    ...(asked.size > 0 && {
      changeAnnotations: { [MENTION]: { label: 'Mentions in prose', needsConfirmation: true } },
    }),
  };
}
