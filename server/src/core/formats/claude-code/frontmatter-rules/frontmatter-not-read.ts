import { editChange } from '../../../change';
import type { Rule } from '../../../rules/rule';
import { lineBreakOf, span, type TextEdit, textStart } from '../../../text';
import { OBSERVED } from '../evidence';
import { KINDS_WITH_FRONTMATTER, lossOf } from './losses';

/** A line of dashes, and under it a key that makes it frontmatter rather than a horizontal rule. */
const OPENING =
  /^([ \t]*)(-{3,})[ \t]*\r?\n(?=\s*(?:name|description|paths|tools|model|allowed-tools|argument-hint|disable-model-invocation):)/m;
const CLOSING = /^[ \t]*-{3,}[ \t]*(?:\r?\n|$)/m;
/** What may stand above a header that was meant to count: comments, a title, a fence. Prose makes it an example. */
const PREAMBLE = /^(?:\s|<!--(?:(?!-->)[\s\S])*-->|#.*\n)*$/;

interface Fault {
  cause: string;
  title: string;
  edits: TextEdit[];
}

function diagnose(text: string, start: number, opening: RegExpExecArray): Fault {
  const [at, yamlStart] = [start + opening.index, start + opening.index + opening[0].length];
  const lineBreak = lineBreakOf(text);
  const closing = CLOSING.exec(text.slice(yamlStart));
  const above = text.slice(start, at);
  const opener = { range: span(start, yamlStart), text: `---${lineBreak}` };
  if (!closing) {
    const gap = /\n\r?\n|\n$/.exec(text.slice(yamlStart));
    const closer = gap && { range: span(yamlStart + gap.index + 1), text: `---${lineBreak}` };
    const edits = closer && above.trim() === '' ? [opener, closer] : [];
    return { cause: 'the frontmatter has no closing "---"', title: 'Close the frontmatter', edits };
  }
  if (above === '') return { cause: 'the first line must be exactly "---"', title: 'Open with "---"', edits: [opener] };
  const kept = above.trim() === '' ? [] : [{ range: span(yamlStart + closing.index + closing[0].length), text: above }];
  return {
    cause: 'the frontmatter must start on the first line',
    title: 'Move the frontmatter to the top',
    edits: [opener, ...kept],
  };
}

const AGENT = '---\nname: scout\ndescription: Finds files.\n---\n\nSearch.\n';

export const frontmatterNotRead: Rule = {
  id: 'frontmatter-not-read',
  severity: 'error',
  summary: 'The frontmatter does not start on the first line, or is never closed.',
  reason:
    'Claude Code sees frontmatter only when the first line is `---` and another `---` follows. After a blank line, a ' +
    'space, a comment or a title, the keys are ordinary body text.',
  evidence: OBSERVED,
  kinds: KINDS_WITH_FRONTMATTER,
  supersedes: ['missing-key', 'missing-description'],
  examples: { wrong: { '.claude/agents/scout.md': `\n${AGENT}` }, right: { '.claude/agents/scout.md': AGENT } },
  check(file, report) {
    if (file.data.range) return;
    const { text } = file;
    const start = textStart(text);
    const opening = OPENING.exec(text.slice(start, start + 2000));
    if (!opening || !PREAMBLE.test(text.slice(start, start + opening.index))) return;
    const { cause, title, edits } = diagnose(text, start, opening);
    const { severity, effect } = lossOf(file);
    report({
      range: span(start, start + opening.index + opening[0].trimEnd().length),
      severity,
      effect,
      message: `${effect}: ${cause}.`,
      fixes: edits.length > 0 ? [{ title, safe: false, change: editChange(file.path, ...edits) }] : [],
    });
  },
};
