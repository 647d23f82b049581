import { replaceChange } from '../../../../change';
import type { Rule } from '../../../../rules/rule';
import { span, textStart } from '../../../../text';
import { count } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { IMPORTING_KINDS, RULE } from '../kinds';

/** Under a heading, "Note: …" is a sentence although it parses as a key. */
function isMeantAsData(lines: string[], hasHeading: boolean): boolean {
  return (
    hasHeading ? /^\s*["']?[a-z_$][\w.-]*["']?\s*:/ : /^\s*(?:\{|["']?[\p{L}_$][\p{L}\d_. -]{0,30}["']?\s*:)/u
  ).test(lines[0] as string);
}

export const textTakenForFrontmatter: Rule = {
  id: 'text-taken-for-frontmatter',
  severity: 'warning',
  summary: 'A first line of `---` swallows the text below it.',
  reason:
    'Claude Code removes everything from a `---` on the first line to the next `---`, whether or not it is ' +
    'YAML. Start the file with something else.',
  evidence: OBSERVED,
  kinds: IMPORTING_KINDS,
  supersedes: ['invalid-value', 'duplicate-key', 'frontmatter-dropped'],
  examples: {
    wrong: { 'CLAUDE.md': '---\n# Style\n\nIndent with two spaces.\n\n---\n\nRun the tests.\n' },
    right: { 'CLAUDE.md': '# Style\n\nIndent with two spaces.\n\n---\n\nRun the tests.\n' },
  },
  check({ data, text, path, kind }, report) {
    if (!data.range) return;
    const lines = text
      .slice(data.range.start, data.range.end)
      .split('\n')
      .filter((line) => line.trim());
    const hasHeading = lines[0]?.startsWith('#') ?? false;
    const content = lines.filter((line) => !line.startsWith('#'));
    if (content.length === 0 ? !hasHeading || kind.id === RULE : isMeantAsData(content, hasHeading)) return;
    const change = replaceChange(path, span(textStart(text), data.range.start), '');
    report({
      range: span(textStart(text), data.range.end),
      message: `Claude Code never sends ${count(lines.length, 'line')} of this text: it takes all up to the next "---" for frontmatter.`,
      fixes: [{ title: 'Remove the first "---"', safe: false, change }],
    });
  },
};
