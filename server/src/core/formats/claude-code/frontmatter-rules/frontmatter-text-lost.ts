import { replaceChange } from '../../../change';
import type { Rule } from '../../../rules/rule';
import { entryOf } from '../../../syntax/tree';
import { lineAround, span } from '../../../text';
import { quote } from '../../../words';
import { OBSERVED } from '../evidence';
import { liveKeys } from '../frontmatter';
import { readsKeys } from './losses';

const PROSE_KEYS = ['description', 'when_to_use', 'argument-hint', 'initialPrompt'];
/** `#12` and a sentence that goes on are text; `# a note` is a comment on purpose. */
const TEXT_AS_COMMENT = /^[ \t]*#[^\s#]|^ #+ .*\.$/;

/** With no more than this cut from its end, a text still says what it is for. */
const MINOR_SHARE = 0.2;

const skill = (description: string): Record<string, string> => ({
  '.claude/skills/triage/SKILL.md': `---\ndescription: ${description}\n---\n\nTriage.\n`,
});

export const frontmatterTextLost: Rule = {
  id: 'frontmatter-text-lost',
  severity: 'warning',
  summary: 'YAML takes part of an unquoted text for a comment, an anchor or a tag.',
  reason:
    'In an unquoted value, a `#` after a space starts a comment, and a first word that starts with `&` or `!` is ' +
    'markup. The block still parses, so the model silently gets a shorter text. It is information where less than a fifth is lost, at the end.',
  evidence: OBSERVED,
  kinds: readsKeys,
  examples: {
    wrong: skill('Sorts reports in #support by urgency.'),
    right: skill('"Sorts reports in #support by urgency."'),
  },
  check(file, report) {
    const { text } = file;
    for (const key of PROSE_KEYS) {
      const { keyRange, value } = entryOf(liveKeys(file), key) ?? {};
      if (!keyRange || value?.type !== 'scalar' || value.style !== 'plain' || value.start < keyRange.end) continue;
      const before = text.slice(keyRange.end + 1, value.start).trim();
      const after = text.slice(value.end, lineAround(text, value.end).end).trimEnd();
      const isAnchor = before.startsWith('&') && text.includes(`*${before.slice(1)}`);
      const losesStart = /^(?:&|!(?!!))\S*$/.test(before) && !isAnchor;
      const losesEnd = TEXT_AS_COMMENT.test(after);
      if (!losesStart && !losesEnd) continue;
      const whole = span(
        losesStart ? text.indexOf(before, keyRange.end) : value.start,
        value.end + (losesEnd ? after.length : 0),
      );
      const meant = text
        .slice(whole.start, whole.end)
        .trim()
        .replace(/(?<!\s)\s*\n\s*/g, ' ');
      const lost = losesEnd
        ? span(whole.end - after.trimStart().length, whole.end)
        : span(whole.start, whole.start + before.length);
      report({
        range: lost,
        severity: losesEnd && lost.end - lost.start < meant.length * MINOR_SHARE ? 'info' : 'warning',
        message: `Claude Code loses ${quote(text.slice(lost.start, lost.end))}: YAML reads it as ${losesEnd ? 'a comment' : 'markup'} in an unquoted value.`,
        fixes: [
          { title: 'Quote the value', safe: false, change: replaceChange(file.path, whole, JSON.stringify(meant)) },
        ],
      });
    }
  },
};
