// What helps while typing: completion, hover, lenses, inlay hints, colours and the outline.
import {
  type CompletionItem,
  CompletionItemKind,
  type DocumentSymbol,
  InsertTextFormat,
  SemanticTokensBuilder,
  SymbolKind,
} from 'vscode-languageserver';
import type { Assistant, Completion, Token } from '../../core/features/assistant';
import { complete } from '../../core/features/completion';
import { hover } from '../../core/features/hover';
import { type OutlineItem, outline } from '../../core/features/outline';
import type { AgentFile } from '../../core/project/agent-file';
import type { Document } from '../../core/syntax/document';
import { touches } from '../../core/text';
import { portabilityLenses } from '../requests/portability';
import type { Session, Target } from '../session';
import { fromRange, toRange } from '../translate';

export const TOKEN_TYPES: Token['type'][] = ['function', 'keyword', 'operator', 'string', 'namespace', 'variable'];

const COMPLETION_KINDS: Record<Completion['kind'], CompletionItemKind> = {
  key: CompletionItemKind.Property,
  value: CompletionItemKind.EnumMember,
  tool: CompletionItemKind.Function,
  file: CompletionItemKind.File,
  folder: CompletionItemKind.Folder,
  name: CompletionItemKind.Reference,
  variable: CompletionItemKind.Variable,
  snippet: CompletionItemKind.Snippet,
};

const OUTLINE_KINDS = { key: SymbolKind.Property, item: SymbolKind.Object, heading: SymbolKind.String } as const;

function toCompletionItem(session: Session, document: Document, item: Completion): CompletionItem {
  const reopens = item.continues && session.options.hasCommands;
  return {
    label: item.label,
    kind: COMPLETION_KINDS[item.kind],
    detail: item.detail,
    documentation: item.documentation ? { kind: 'markdown', value: item.documentation } : undefined,
    textEdit: { range: toRange(document, item.range), newText: item.insert ?? item.label },
    insertTextFormat: item.isSnippet ? InsertTextFormat.Snippet : undefined,
    command: reopens ? { title: 'Suggest', command: 'editor.action.triggerSuggest' } : undefined,
  };
}

function toSymbol(document: Document, { name, detail, kind, range, focus, children }: OutlineItem): DocumentSymbol {
  return {
    name,
    detail,
    kind: OUTLINE_KINDS[kind],
    range: toRange(document, range),
    selectionRange: toRange(document, focus),
    children: children.map((each) => toSymbol(document, each)),
  };
}

/** What the assistants of the file's own readers offer. */
export function offered<Item>(
  { project, path }: Target,
  ask: (assistant: Assistant, file: AgentFile) => Item[] | undefined,
): Item[] {
  const files = project.agentFiles(path).filter(({ place }) => place.standing !== 'guest');
  return files.flatMap((file) => file.assistants.flatMap((assistant) => ask(assistant, file) ?? []));
}

export function answerEditing(session: Session): void {
  const { connection } = session;

  connection.onCompletion(({ textDocument, position }) => {
    const target = session.target(textDocument);
    if (!target) return [];
    const { project, path, document } = target;
    return complete(project, path, document.lines.offsetAt(position)).map((item) =>
      toCompletionItem(session, document, item),
    );
  });

  connection.onHover(({ textDocument, position }) => {
    const target = session.target(textDocument);
    const found = target && hover(target.project, target.path, target.document.lines.offsetAt(position));
    return found
      ? { range: toRange(target.document, found.range), contents: { kind: 'markdown', value: found.markdown } }
      : null;
  });

  connection.onDocumentSymbol(({ textDocument }) => {
    const target = session.target(textDocument);
    const file = target?.project.agentFiles(target.path)[0];
    return file ? outline(file).map((item) => toSymbol(file.document, item)) : null;
  });

  connection.onCodeLens(({ textDocument }, token) =>
    session.whenIndexed(token, () => {
      const target = session.target(textDocument);
      if (!target) return [];
      const lenses = offered(target, (assistant, file) => assistant.lenses?.(file));
      return [...portabilityLenses(target.project, target.path), ...lenses]
        .filter(({ command }) => !command || session.options.hasCommands)
        .map(({ range, title, command }) => ({
          range: toRange(target.document, range),
          command: {
            title,
            command: command?.id ?? '',
            arguments: [textDocument.uri],
          },
        }));
    }),
  );

  connection.languages.inlayHint.on(({ textDocument, range }) => {
    const target = session.target(textDocument);
    if (!target) return [];
    const visible = fromRange(target.document, range);
    return offered(target, (assistant, file) => assistant.inlays?.(file))
      .filter(({ offset }) => touches(visible, offset))
      .map(({ offset, label, tooltip }) => ({
        position: target.document.lines.positionAt(offset),
        label,
        tooltip,
        paddingLeft: true,
      }));
  });

  connection.languages.semanticTokens.on(({ textDocument }) => {
    const builder = new SemanticTokensBuilder();
    const target = session.target(textDocument);
    const tokens = target ? offered(target, (assistant, file) => assistant.tokens?.(file)) : [];
    for (const { range, type } of tokens.sort((a, b) => a.range.start - b.range.start)) {
      const { start, end } = toRange((target as Target).document, range);
      if (start.line === end.line)
        builder.push(start.line, start.character, end.character - start.character, TOKEN_TYPES.indexOf(type), 0);
    }
    return builder.build();
  });
}
