import type { Assistant, Completion } from '../../features/assistant';
import { cursorAt } from '../../features/cursor';
import { completePath } from '../../features/path-completion';
import type { AgentFile } from '../../project/agent-file';
import type { NameReference, SymbolKind } from '../../project/symbols';
import { visibleNames } from '../../project/visible-names';
import { entriesOf, nodeAt } from '../../syntax/tree';
import { lineAround, lineBefore, span, touches } from '../../text';
import { keyText, namesIn } from '../shared/names';
import { listedInstructions, substitutedFiles } from './named-files';
import { ruleHolders } from './permissions';

const NAMED_BY_PERMISSION: Record<string, SymbolKind> = { task: 'subagent', skill: 'skill' };

const PLACEHOLDERS: Record<string, string> = {
  $ARGUMENTS: 'Everything typed after the command. Without any placeholder it is appended.',
  $1: 'The first word typed after the command. The highest position in use takes all remaining words.',
  $2: 'The second word typed after the command. The highest position in use takes all remaining words.',
};

function namesInPermissions(file: AgentFile): NameReference[] {
  return ruleHolders(file).flatMap(({ node }) =>
    Object.entries(NAMED_BY_PERMISSION).flatMap(([tool, symbol]) =>
      entriesOf(nodeAt(node, 'permission', tool))
        .filter(({ key }) => !/[*?]/.test(key))
        .map(
          (entry): NameReference => ({
            type: 'name',
            name: entry.key,
            range: keyText(file.text, entry),
            symbols: [symbol],
            mayBeExternal: true,
          }),
        ),
    ),
  );
}

function completeNames(file: AgentFile, offset: number): Completion[] {
  const cursor = cursorAt(file, offset);
  const symbol =
    cursor?.on === 'key' && cursor.path.at(-2) === 'permission' && NAMED_BY_PERMISSION[String(cursor.path.at(-1))];
  if (!cursor || !symbol) return [];
  const needsQuotes = file.data.syntax === 'json' && !cursor.isQuoted;
  return visibleNames(file, [symbol]).map((name) => ({
    label: name,
    kind: 'name',
    range: cursor.range,
    insert: needsQuotes ? JSON.stringify(name) : name,
  }));
}

const permissions: Assistant = {
  kinds: ['opencode/agent', 'opencode/config'],
  references: namesInPermissions,
  complete: completeNames,
};

const config: Assistant = {
  kinds: ['opencode/config'],
  references: (file) => [
    ...listedInstructions(file),
    ...substitutedFiles(file),
    ...namesIn(file, 'subagent', file.node('default_agent')),
    ...entriesOf(file.node('command')).flatMap(({ value }) => namesIn(file, 'subagent', nodeAt(value, 'agent'))),
  ],
  complete(file, offset) {
    const cursor = cursorAt(file, offset);
    if (cursor?.on !== 'value' || cursor.path[0] !== 'instructions' || !cursor.isQuoted) return [];
    return completePath(file.project, { base: file.place.root, typed: cursor.before, offset });
  },
};

const command: Assistant = {
  kinds: ['opencode/command'],
  references: (file) => namesIn(file, 'subagent', file.node('agent')),
  complete(file, offset) {
    if (offset < file.data.bodyStart) return [];
    const before = lineBefore(file.text, offset);
    const path = /(?:^|\s)@([\w./-]*)$/.exec(before)?.[1];
    if (path !== undefined) return completePath(file.project, { base: file.place.root, typed: path, offset });
    const typed = /\$\w*$/.exec(before)?.[0];
    if (!typed) return [];
    const range = span(offset - typed.length, offset);
    return Object.entries(PLACEHOLDERS).map(([label, documentation]) => ({
      label,
      kind: 'variable',
      range,
      documentation,
    }));
  },
  hover({ text, data }, offset) {
    if (offset < data.bodyStart) return undefined;
    const line = lineAround(text, offset);
    for (const { 0: written, index } of text.slice(line.start, line.end).matchAll(/\$(?:ARGUMENTS|[1-9]\d*)/g)) {
      const range = span(line.start + index, line.start + index + written.length);
      const markdown = PLACEHOLDERS[written] ?? `Word ${written.slice(1)} of what is typed after the command.`;
      if (touches(range, offset)) return { range, markdown };
    }
    return undefined;
  },
};

export const assistants: readonly Assistant[] = [permissions, config, command];
