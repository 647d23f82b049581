import { type Change, replaceChange } from '../../../change';
import type { AgentFile } from '../../../project/agent-file';
import type { Problem, Rule } from '../../../rules/rule';
import { SCHEMA_EVIDENCE } from '../../../rules/schema-faults';
import { SchemaView } from '../../../schema/lookup';
import { CLOSER } from '../../../syntax/frontmatter';
import { BOM, lineAround, lineBreakOf, type Range, span, textStart } from '../../../text';
import { traitsOf } from './traits';

/** What may stand above a block that was meant to count. Prose makes the block an example. */
const PREAMBLE = /\s+|<!--[\s\S]*?-->|#.*/y;
const OPENER = /(-{3,})[ \t]*\r?\n(?=\s*([a-z_$][\w-]*):(?:\s|$))/y;
const DATA_LINE = /(?:[\w$-]+:(?=\s|$)|[ \t]+\S|- ).*(?:\r?\n|$)/y;
const BLANK_LINES = /\s*\n/y;
const NEAR_CLOSER = /(?:-{2,}|\.{3})[ \t]*(?:\r?\n|$)/y;
const ESCAPED_OPENER = /---(?:\\r)?\\n/y;

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** The offset after as many matches in a row as there are. */
function skip(pattern: RegExp, text: string, offset: number): number {
  let at = offset;
  while (matchAt(pattern, text, at)) at = pattern.lastIndex;
  return at;
}

interface MeantBlock {
  /** All that comes before the dashes. */
  preamble: Range;
  dashes: Range;
  keys: Range;
  /** Undefined when nothing closes the block. */
  closer: string | undefined;
}

function meantBlock({ text, data, kind }: AgentFile): MeantBlock | undefined {
  const preamble = span(data.bodyStart, skip(PREAMBLE, text, data.bodyStart));
  const [opener, dashes = '', key = ''] = matchAt(OPENER, text, preamble.end) ?? [];
  if (!opener) return undefined;
  // Under a heading, dashes are more often a horizontal rule.
  const isUnderHeading = /^#/m.test(text.slice(preamble.start, preamble.end));
  if (isUnderHeading && !(kind.schema && SchemaView.of(kind.schema, undefined).keys().includes(key))) return undefined;
  const start = preamble.end + opener.length;
  const dataEnd = skip(DATA_LINE, text, skip(BLANK_LINES, text, start));
  const closer = matchAt(NEAR_CLOSER, text, dataEnd) ?? matchAt(CLOSER, text, start);
  return {
    preamble,
    dashes: span(preamble.end, preamble.end + dashes.length),
    keys: span(start, closer?.index ?? dataEnd),
    closer: closer?.[0],
  };
}

function describe({ preamble, dashes, closer }: MeantBlock): [cause: string, cure: string] | undefined {
  if (preamble.end > preamble.start)
    return ['the frontmatter must start on the first line', 'Move the frontmatter to the top'];
  if (dashes.end - dashes.start > 3) return ['the first line must be exactly "---"', 'Open with "---"'];
  return closer?.trim() === '---' ? undefined : ['no "---" line closes the frontmatter', 'Close the frontmatter'];
}

/** Writes the block properly, with any comments and headings after it. */
function mend({ text, path }: AgentFile, { preamble, keys, closer = '' }: MeantBlock): Change {
  const lineBreak = lineBreakOf(text);
  const above = text.slice(preamble.start, preamble.end);
  const block = ['---', text.slice(keys.start, keys.end).replace(/\r?\n$/, ''), '---', above.trim() && above];
  return replaceChange(path, span(preamble.start, keys.end + closer.length), block.join(lineBreak));
}

type Fault = Pick<Problem, 'range' | 'fixes'> & { cause: string };

/** A program that wrote the file left its text escaped, as in a JSON string. */
function escapedBlock({ text, path }: AgentFile): Fault | undefined {
  const start = textStart(text);
  const [opener] = matchAt(ESCAPED_OPENER, text, start) ?? [];
  if (!opener) return undefined;
  const line = span(start, lineAround(text, start).end);
  const restored = text
    .slice(line.start, line.end)
    .replace(/\\(?:r\\)?n|\\(["\\])/g, (_, character?: string) => character ?? lineBreakOf(text));
  return {
    range: span(start, start + opener.length),
    cause: 'its line breaks are written as the text "\\n", so the frontmatter is all one line',
    fixes: [{ title: 'Write real line breaks', safe: false, change: replaceChange(path, line, restored) }],
  };
}

function misplacedBlock(file: AgentFile): Fault | undefined {
  const block = file.data.range ? undefined : meantBlock(file);
  if (!block) return undefined;
  const fault = describe(block);
  if (!fault && !file.text.startsWith(BOM)) return undefined;
  const [cause, title] = fault ?? ['a byte-order mark comes before the frontmatter', 'Remove the byte-order mark'];
  const change = fault ? mend(file, block) : replaceChange(file.path, span(0, 1), '');
  return { range: span(block.preamble.start, block.dashes.end), cause, fixes: [{ title, safe: false, change }] };
}

export const frontmatterNotRead: Rule = {
  id: 'frontmatter-not-read',
  severity: 'error',
  summary: 'The frontmatter is not on line 1, or is never closed, so the runtime does not see it.',
  reason:
    'A blank line, a comment or a title before the first `---`, or a missing second one, turns the keys into ordinary text. ' +
    'So do line breaks that are written as `\\n`. Codex is also thrown by a byte-order mark. The message says whether the runtime drops the file or only its keys.',
  evidence: SCHEMA_EVIDENCE,
  kinds: (kind) => traitsOf(kind).onLostFrontmatter !== undefined,
  supersedes: ['missing-key', 'missing-description', 'copilot-unusable-skill', 'agent-skills-byte-order-mark'],
  warnsEach: true,
  examples: {
    wrong: { '.github/skills/notes/SKILL.md': '\n---\nname: notes\ndescription: Writes notes.\n---\n\nWrite them.\n' },
    right: { '.github/skills/notes/SKILL.md': '---\nname: notes\ndescription: Writes notes.\n---\n\nWrite them.\n' },
  },
  check(file, report) {
    const outcome = traitsOf(file.kind).onLostFrontmatter;
    if (!outcome || outcome.severity === 'off') return;
    const fault = escapedBlock(file) ?? misplacedBlock(file);
    if (!fault) return;
    const { severity, effect } = outcome;
    report({ range: fault.range, severity, effect, message: `${effect}: ${fault.cause}.`, fixes: fault.fixes });
  },
};
