import type { Assistant, Completion, Hover } from '../../features/assistant';
import { cursorAt } from '../../features/cursor';
import { completePath } from '../../features/path-completion';
import { dirname, resolve } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { PathReference, Reference } from '../../project/symbols';
import { visibleNames } from '../../project/visible-names';
import { itemsOf, nodeAt, rangeInString, stringsOf } from '../../syntax/tree';
import { lineAround, lineBefore, span, touches } from '../../text';
import { hookReferences } from '../shared/hooks/scripts';
import { namesIn } from '../shared/names';
import { manifestLinks } from '../shared/plugins';
import { extensionHooks, manifest } from './extensions';
import { importsOf } from './imports';
import { injectionsIn, promptOf } from './injections';

const PLACEHOLDERS = [
  {
    label: '{{args}}',
    insert: '{{args}}',
    documentation: 'All that follows the command. Without it, the typed line is appended to the prompt.',
  },
  {
    label: '!{command}',
    insert: '!{$1}',
    documentation: 'Replaced by the output of a shell command, if the policy allows it.',
  },
  { label: '@{path}', insert: '@{$1}', documentation: 'Replaced by a file or a folder of the project.' },
];

function typedBefore(file: AgentFile, offset: number, pattern: RegExp): string | undefined {
  return pattern.exec(lineBefore(file.text, offset))?.[1];
}

const importAssistant: Assistant = {
  kinds: ['gemini-cli/instructions', 'gemini-cli/import'],
  references: (file): PathReference[] =>
    file
      .derive(importsOf)
      .filter(({ fault, written }) => fault !== 'missing' || /\.md$/.test(written))
      .map(({ range, target }) => ({
        type: 'path',
        range: span(range.start + 1, range.end),
        target,
        base: dirname(file.path),
        baseMovesWithFile: true,
        relation: 'import',
      })),
  complete(file, offset): Completion[] {
    const typed = typedBefore(file, offset, /(?:^|\s)@(\S*)$/);
    return typed === undefined ? [] : completePath(file.project, { base: dirname(file.path), typed, offset });
  },
};

export function insertedFiles(file: AgentFile): PathReference[] {
  const prompt = promptOf(file);
  const base = file.place.root;
  if (!prompt || ['user', 'plugin'].includes(file.place.scope)) return [];
  return injectionsIn(prompt.value).flatMap(({ type, content, start }): PathReference[] => {
    if (type !== 'file' || !/^[^{*]+$/.test(content)) return [];
    const at = prompt.value.indexOf(content, start + 2);
    const range = rangeInString(file.text, prompt, at, at + content.length);
    return [
      { type: 'path', range, target: resolve(base, content), base, baseMovesWithFile: false, relation: 'import' },
    ];
  });
}

const commandAssistant: Assistant = {
  kinds: ['gemini-cli/command'],
  references: insertedFiles,
  complete(file, offset): Completion[] {
    const prompt = promptOf(file);
    if (!prompt || !touches(prompt, offset)) return [];
    const path = typedBefore(file, offset, /@\{([^{}]*)$/);
    if (path !== undefined) return completePath(file.project, { base: file.place.root, typed: path, offset });
    const typed = typedBefore(file, offset, /(\{\{?\w*|[!@])$/);
    if (typed === undefined) return [];
    const closers = /^\}{0,2}/.exec(file.text.slice(offset, offset + 2))?.[0].length ?? 0;
    const range = span(offset - typed.length, offset + (typed.startsWith('{') ? closers : 0));
    return PLACEHOLDERS.filter(({ label }) => label[0] === typed[0]).map((each) => ({
      ...each,
      kind: 'variable',
      range,
      isSnippet: true,
    }));
  },
  hover(file, offset): Hover | undefined {
    const line = lineAround(file.text, offset);
    for (const { 0: mark, index } of file.text.slice(line.start, line.end).matchAll(/\{\{args\}\}|[!@]\{/g)) {
      const range = span(line.start + index, line.start + index + mark.length);
      const markdown = PLACEHOLDERS.find(({ label }) => label.startsWith(mark))?.documentation;
      if (markdown && touches(range, offset)) return { range, markdown };
    }
    return undefined;
  },
};

const settingsAssistant: Assistant = {
  kinds: ['gemini-cli/settings'],
  references(file): Reference[] {
    const base = file.place.root;
    const policies = stringsOf(file.node('policyPaths')).map(
      (node): PathReference => ({
        type: 'path',
        range: rangeInString(file.text, node),
        target: file.project.absolute(node.value, base),
        base,
        baseMovesWithFile: false,
        relation: 'member',
      }),
    );
    const servers = ['allowed', 'excluded'].flatMap((key) => namesIn(file, 'mcp-server', file.node('mcp', key)));
    return [
      ...policies,
      ...servers,
      ...namesIn(file, 'skill', file.node('skills', 'disabled')),
      ...file.derive(hookReferences),
    ];
  },
};

const policyAssistant: Assistant = {
  kinds: ['gemini-cli/policy'],
  references: (file) =>
    itemsOf(file.node('rule')).flatMap((rule) => [
      ...namesIn(file, 'subagent', nodeAt(rule, 'subagent')),
      ...namesIn(file, 'mcp-server', nodeAt(rule, 'mcpName')),
    ]),
};

const serverToolAssistant: Assistant = {
  kinds: ['gemini-cli/subagent', 'gemini-cli/policy'],
  complete(file, offset): Completion[] {
    const cursor = cursorAt(file, offset);
    if (cursor?.on !== 'value' || !cursor.path.some((key) => key === 'tools' || key === 'toolName')) return [];
    return visibleNames(file, ['mcp-server']).map((name) => ({
      label: `mcp_${name}_*`,
      kind: 'tool',
      range: cursor.range,
      detail: 'All tools of this server',
    }));
  },
};

export const assistants: Assistant[] = [
  importAssistant,
  commandAssistant,
  settingsAssistant,
  policyAssistant,
  serverToolAssistant,
  manifestLinks(manifest),
  { kinds: [extensionHooks.id], references: hookReferences },
];
