import { type Change, editChange, replaceChange } from '../../../change';
import type { AgentFile } from '../../../project/agent-file';
import type { Problem, Rule } from '../../../rules/rule';
import { SCHEMA_EVIDENCE } from '../../../rules/schema-faults';
import { SchemaView } from '../../../schema/lookup';
import { CLOSER, findFrontmatter } from '../../../syntax/frontmatter';
import { BOM, lineAround, lineBreakOf, type Range, span, textStart } from '../../../text';
import { traitsOf } from './traits';

/** What may stand above a block that was meant to count. Prose makes the block an example. */
const PREAMBLE = /\s+|<!--[\s\S]*?-->|#.*/y;
const OPENER = /(-{3,})[ \t]*\r?\n(?=\s*([a-z_$][\w-]*):(?:\s|$))/y;
const DATA_LINE = /(?:[\w$-]+:(?=\s|$)|[ \t]+\S|- ).*(?:\r?\n|$)/y;
const BLANK_LINES = /\s*\n/y;
const NEAR_CLOSER = /(?:-{2,}|\.{3})[ \t]*(?:\r?\n|$)/y;
const ESCAPED_OPENER = /---(?:\\r)?\\n/y;
const FENCE = /\s*(`{3,})[\w-]*[ \t]*\r?\n\s*/y;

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

/** The offset after a comment at the top that has lost its `<!--`, or else `start`. */
function afterHalfComment(text: string, start: number): number {
  const head = text.slice(start, start + 2000);
  const end = head.indexOf('-->');
  return end < 0 || /<!--|^(?:---|```)/m.test(head.slice(0, end)) ? start : start + end + '-->'.length;
}

function meantBlock({ text, data, kind }: AgentFile, from: number): MeantBlock | undefined {
  const preamble = span(data.bodyStart, skip(PREAMBLE, text, from));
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

/** The file, or its frontmatter alone, was pasted with the code fence that a chat puts around it. */
function fencedBlock({ text, path }: AgentFile): Fault | undefined {
  const start = textStart(text);
  const [opening, fence = ''] = matchAt(FENCE, text, start) ?? [];
  const block =
    opening && matchAt(OPENER, text, start + opening.length) && findFrontmatter(text, start + opening.length);
  if (!opening || !block) return undefined;
  const range = span(start, start + opening.length);
  const lines = [lineAround(text, block.bodyStart), lineAround(text, text.trimEnd().length - 1)];
  const closing = lines.find((line) => text.slice(line.start, line.end).trim() === fence);
  const removed = closing ? [range, span(closing.start, text.indexOf('\n', closing.end) + 1 || text.length)] : [range];
  const change = editChange(path, ...removed.map((each) => ({ range: each, text: '' })));
  return {
    range: span(start, start + opening.trimEnd().length),
    cause: 'a code fence stands above the frontmatter, which must start on the first line',
    fixes: [{ title: 'Remove the code fence', safe: false, change }],
  };
}

/** The wrong number of dashes leaves the block open up to a horizontal rule, so the body is parsed as YAML. */
function overrunBlock({ text, path, data }: AgentFile): Fault | undefined {
  const [first] = data.problems;
  const range = first?.code === 'syntax' && lineAround(text, first.range.start);
  if (!range || !/^(?:--|-{4,})\s*$/.test(text.slice(range.start, range.end))) return undefined;
  return {
    range,
    cause: 'the line that closes the frontmatter must be exactly "---"',
    fixes: [{ title: 'Close with "---"', safe: false, change: replaceChange(path, range, '---') }],
  };
}

function misplacedBlock(file: AgentFile): Fault | undefined {
  const { bodyStart } = file.data;
  const block = meantBlock(file, bodyStart) ?? meantBlock(file, afterHalfComment(file.text, bodyStart));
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
    'A blank line, a comment, a title or a code fence before the first `---`, or a missing second one, turns the keys into ordinary text. ' +
    'So do line breaks that are written as `\\n`. Codex is also thrown by a byte-order mark. The message says whether the runtime drops the file or only its keys.',
  evidence: SCHEMA_EVIDENCE,
  kinds: (kind) => traitsOf(kind).onLostFrontmatter !== undefined,
  supersedes: [
    'syntax-error',
    'missing-key',
    'missing-description',
    'copilot-unusable-skill',
    'agent-skills-byte-order-mark',
  ],
  warnsEach: true,
  examples: {
    wrong: { '.github/skills/notes/SKILL.md': '\n---\nname: notes\ndescription: Writes notes.\n---\n\nWrite them.\n' },
    right: { '.github/skills/notes/SKILL.md': '---\nname: notes\ndescription: Writes notes.\n---\n\nWrite them.\n' },
  },
  check(file, report) {
    const isFound = file.data.range !== undefined;
    const outcome = isFound ? file.kind.onSyntaxError : file.kind.onLostFrontmatter;
    if (!outcome || outcome.severity === 'off') return;
    const fault = isFound ? overrunBlock(file) : (escapedBlock(file) ?? fencedBlock(file) ?? misplacedBlock(file));
    if (!fault) return;
    const { severity, effect } = outcome;
    report({ range: fault.range, severity, effect, message: `${effect}: ${fault.cause}.`, fixes: fault.fixes });
  },
};
