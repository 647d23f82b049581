// A parser's first error is often not where the fault is, so each top-level entry is tried on its own.

import { Document } from '../../../syntax/document';
import { applyEdits, lineBreakOf, type Range, span, type TextEdit } from '../../../text';
import { isValidYaml } from '../../shared/yaml-repairs';
import { claudeFrontmatter, type Frontmatter } from '../frontmatter';

export interface BrokenEntry {
  range: Range;
  /** False when the entry alone would be repaired, and the repair breaks another one. */
  isHopeless: boolean;
  cause: string;
}

const ENTRY_START = /^[A-Za-z_][\w-]*[:：](?!\/\/)/gm;
const PROSE_LABEL = /^(?:[A-Z]|(?:user|assistant)[:：])/;
const UNINDENTED_PROSE = /\n(?![\w-]+[:：])[^\s#]/;
const LOOK_ALIKE = /^(?:[\w-]+(?::\u00a0|：)| *\u00a0)/m;
const KEY = /^([\w-]+)[:：][ \t\u00a0]*/;
const LIST_ITEM = /^([ \t]*-[ \t]+)(\S.*?)(?=\r?$)/gm;

function readAlone(yaml: string): Frontmatter {
  return claudeFrontmatter(new Document(`---\n${yaml}\n---\n`));
}

/**
 * Where each entry starts. Prose that runs on without an indent has lines that only look like entries, such as the
 * `Context:` and `user:` of an example. They stay with the description; no key that Claude Code reads is among them.
 */
function entryStarts(yaml: string): number[] {
  const found = [...yaml.matchAll(ENTRY_START)];
  const starts = found.map(({ index }) => index);
  const first = found.findIndex(([key]) => key.startsWith('description'));
  let next = first + 1;
  while (PROSE_LABEL.test(found[next]?.[0] ?? '')) next++;
  const runsOn = first >= 0 && UNINDENTED_PROSE.test(yaml.slice(starts[first], starts[next]));
  if (runsOn) starts.splice(first + 1, next - first - 1);
  return [...new Set([0, ...starts])];
}

/** A cause that the parser's first complaint would hide. Quoting the first line does not cure a value that runs on. */
function plainCause(source: string): string | undefined {
  if (LOOK_ALIKE.test(source)) return 'a no-break space or a full-width colon stands for an ordinary one';
  const runsOn = /^description:[ \t]+[^\s"']/.test(source) && UNINDENTED_PROSE.test(source);
  return runsOn ? 'the description runs on over lines that are not indented' : undefined;
}

export function brokenEntries(text: string, block: Range): BrokenEntry[] {
  const yaml = text.slice(block.start, block.end);
  const starts = entryStarts(yaml);
  return starts.flatMap((start, index) => {
    const source = yaml.slice(start, starts[index + 1]).trimEnd();
    const { state, strictProblems } = readAlone(source);
    const range = span(block.start + start, block.start + start + source.length);
    if (!strictProblems[0]) return [];
    return { range, isHopeless: state === 'failed', cause: plainCause(source) ?? strictProblems[0].message };
  });
}

/** The entry with its value taken as text, which is what its author meant. */
function requote(source: string, lineBreak: string): string {
  const [head, key] = KEY.exec(source) ?? [];
  if (!head) return source;
  const value = source.slice(head.length);
  if (/^\r?\n[ \t]*-[ \t]/.test(value))
    return source.replace(LIST_ITEM, (line, dash, item) =>
      isValidYaml(line.trim()) ? line : dash + JSON.stringify(item),
    );
  if (isValidYaml(`${key}: ${value}`)) return `${key}: ${value}`;
  if (/^["'].*["'],/.test(value) && key !== 'description' && isValidYaml(`[${value}]`)) return `${key}: [${value}]`;
  if (/^\s*[\w-]+:\s/.test(value) && /^\r?\n/.test(value) && key !== 'description') return source;
  const lines = value
    .replace(/^[>|][+-]?[ \t]*(?=\r?\n)/, '')
    .trim()
    .split(/\r?\n/);
  if (lines.length > 3) return [`${key}: |`, ...lines.map((line) => `  ${line.trim()}`.trimEnd())].join(lineBreak);
  const joined = lines.map((line) => line.trim()).join(' ');
  return `${key}: ${JSON.stringify(joined.replace(/^(["'])(.*)\1$/, '$2'))}`;
}

/** Edits that make the whole block valid YAML, or none if quoting does not do it. */
export function requotingEdits(text: string, block: Range, entries: readonly BrokenEntry[]): TextEdit[] {
  const edits = entries.map(({ range }) => ({
    range,
    text: requote(text.slice(range.start, range.end), lineBreakOf(text)),
  }));
  return readAlone(applyEdits(text.slice(0, block.end), edits).slice(block.start)).state === 'valid' ? edits : [];
}
