import { type Change, replaceChange } from '../../../change';
import type { AgentFile } from '../../../project/agent-file';
import type { Rule } from '../../../rules/rule';
import { SCHEMA_EVIDENCE } from '../../../rules/schema-faults';
import { SchemaView } from '../../../schema/lookup';
import { CLOSER } from '../../../syntax/frontmatter';
import { BOM, lineBreakOf, type Range, span } from '../../../text';
import { traitsOf } from './traits';

/** What may stand above a block that was meant to count. Prose makes the block an example. */
const PREAMBLE = /\s+|<!--[\s\S]*?-->|#.*/y;
const OPENER = /(-{3,})[ \t]*\r?\n(?=\s*([a-z_$][\w-]*):(?:\s|$))/y;
const DATA_LINE = /(?:[\w$-]+:(?=\s|$)|[ \t]+\S|- ).*(?:\r?\n|$)/y;
const BLANK_LINES = /\s*\n/y;
const NEAR_CLOSER = /(?:-{2,}|\.{3})[ \t]*(?:\r?\n|$)/y;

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

export const frontmatterNotRead: Rule = {
  id: 'frontmatter-not-read',
  severity: 'error',
  summary: 'The frontmatter is not on line 1, or is never closed, so the runtime does not see it.',
  reason:
    'A blank line, a comment or a title before the first `---`, or a missing second one, turns the keys into ordinary text. ' +
    'Codex is also thrown by a byte-order mark. The message says whether the runtime drops the file or only its keys.',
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
    if (!outcome || outcome.severity === 'off' || file.data.range) return;
    const block = meantBlock(file);
    if (!block) return;
    const fault = describe(block);
    if (!fault && !file.text.startsWith(BOM)) return;
    const [cause, title] = fault ?? ['a byte-order mark comes before the frontmatter', 'Remove the byte-order mark'];
    const change = fault ? mend(file, block) : replaceChange(file.path, span(0, 1), '');
    const { severity, effect } = outcome;
    report({
      range: span(block.preamble.start, block.dashes.end),
      severity,
      effect,
      message: `${effect}: ${cause}.`,
      fixes: [{ title, safe: false, change }],
    });
  },
};
