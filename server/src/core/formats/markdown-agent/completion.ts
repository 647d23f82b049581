import type { Completion } from '../../features/assistant';
import { type Cursor, cursorAt } from '../../features/cursor';
import { completePath } from '../../features/path-completion';
import { dirname } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import { isInCode, markdownTree } from '../../syntax/markdown';
import { entryOf, nodeAt } from '../../syntax/tree';
import { lineAround, lineBefore, type Range, span } from '../../text';
import { engineOf } from './command-line';
import { commonFlags } from './engines';
import { targetOf } from './imports';
import { programName } from './program';
import { symbolsIn } from './symbols';
import { liquidEngine } from './template';
import { declaredVariables } from './variables';

const PROVIDERS = {
  'git:diff': 'Changes that are not staged.',
  'git:staged': 'Staged changes.',
  'git:status': 'The state of the working tree.',
  'git:log(10)': 'The last commits.',
  tree: "The project's files.",
  'rg:': 'Lines that match a pattern.',
};

/** `depth` is how many keys lead to the map of flags. */
function completeFlags(file: AgentFile, cursor: Cursor, engine: string | undefined, depth: number): Completion[] {
  const { on, path, range, root, needsValue, before, after } = cursor;
  const flags = commonFlags(engine);
  const isJson = file.data.syntax === 'json';
  const spelt = (text: string): string => (isJson && !cursor.isQuoted ? JSON.stringify(text) : text);
  if (on === 'key' && path.length === depth) {
    return [...flags]
      .filter(([key]) => key === before + after || !entryOf(nodeAt(root, ...path), key))
      .map(([label, { description, examples, type }]) => ({
        label,
        kind: 'key',
        range,
        insert: spelt(label) + (needsValue && !cursor.isQuoted ? ': ' : ''),
        continues: needsValue && (examples !== undefined || type === 'boolean'),
        detail: `${engine} --${label}`,
        documentation: description,
      }));
  }
  const flag = on === 'value' && path.length > depth ? flags.get(String(path[depth])) : undefined;
  const lead = file.text[range.start - 1] === ':' ? ' ' : '';
  if (flag?.type === 'boolean')
    return ['true', 'false'].map((label) => ({ label, kind: 'value', range, insert: lead + label }));
  return (flag?.examples ?? [])
    .map(String)
    .map((label) => ({ label, kind: 'value', range, insert: lead + spelt(label) }));
}

function completeLiquid(file: AgentFile, tag: string, range: Range): Completion[] {
  const { filters, tags } = liquidEngine();
  if (/\|\s*$/.test(tag))
    return Object.keys(filters).map((label) => ({ label, kind: 'value', range, detail: 'Liquid filter' }));
  if (/^\{%-?\s*$/.test(tag)) {
    const names = [
      ...Object.keys(tags).filter((name) => /^\w/.test(name)),
      'else',
      'elsif',
      'when',
      'endif',
      'endunless',
      'endfor',
      'endcase',
      'endcapture',
      'endraw',
      'endcomment',
    ];
    return names.map((label) => ({ label, kind: 'value', range, detail: 'Liquid tag' }));
  }
  return [...declaredVariables(file, programName(file))].map(([label, { source }]) => ({
    label,
    kind: 'variable',
    range,
    detail: source,
  }));
}

function completeImport(file: AgentFile, typed: string, offset: number, end: number): Completion[] {
  const { project, path } = file;
  const hash = typed.lastIndexOf('#');
  if (hash > 0) {
    const target = targetOf(file, path, typed.slice(0, hash));
    const text = (project.mayShow(target) && project.files.document(target)?.text) || '';
    const range = span(offset - (typed.length - hash - 1), end);
    const symbols = new Map(
      symbolsIn(text)
        .filter(({ isImportable }) => isImportable)
        .map(({ name, line }) => [name, line]),
    );
    return [...symbols].map(([label, line]) => ({ label, kind: 'name', range, detail: line.slice(0, 100) }));
  }
  // An import ends at the first space, so no path with one can be written.
  if (/^~?[./]/.test(typed) && typed.includes('/')) {
    return completePath(project, { base: dirname(path), typed, offset, end }).filter(({ label }) => !/\s/.test(label));
  }
  const range = span(offset - typed.length, offset);
  const starts = ['./', '../'].map((label): Completion => ({ label, kind: 'folder', range, continues: true }));
  const providers = programName(file) === 'mdflow' ? Object.entries(PROVIDERS) : [];
  return [...starts, ...providers.map(([label, detail]): Completion => ({ label, kind: 'value', range, detail }))];
}

export function completeTask(file: AgentFile, offset: number): Completion[] {
  const { text, data } = file;
  if (offset < data.bodyStart) {
    const cursor = cursorAt(file, offset);
    return cursor ? completeFlags(file, cursor, engineOf(file, programName(file)), 0) : [];
  }
  const line = lineAround(text, offset);
  const before = lineBefore(text, offset);
  const after = text.slice(offset, Math.min(line.end, offset + 200));
  const [, tag, word = ''] = /(\{[{%][^{}%]*?)(\w*)$/.exec(before) ?? [];
  if (tag) return completeLiquid(file, tag, span(offset - word.length, offset + (/^\w*/.exec(after)?.[0].length ?? 0)));
  const typed = /(?<![\w@])@(\S*)$/.exec(before)?.[1];
  if (typed === undefined || isInCode(markdownTree(file.document, data.bodyStart), offset - typed.length - 1))
    return [];
  return completeImport(file, typed, offset, offset + (/^[\w.-]*/.exec(after)?.[0].length ?? 0));
}

export function completeConfig(file: AgentFile, offset: number): Completion[] {
  const cursor = cursorAt(file, offset);
  const [top, engine] = cursor?.path ?? [];
  return cursor && top === 'commands' && typeof engine === 'string' ? completeFlags(file, cursor, engine, 2) : [];
}
