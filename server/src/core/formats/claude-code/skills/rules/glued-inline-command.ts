import { replaceChange } from '../../../../change';
import type { Rule } from '../../../../rules/rule';
import { markdownTree, nodesAround } from '../../../../syntax/markdown';
import { span } from '../../../../text';
import { quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { withoutCodeSpans } from '../inline-commands';
import { INVOCABLE_KINDS } from '../kinds';
import { skillWith } from './examples';

/** After a letter or a closing bracket the `!` ends a sentence, and after a backslash it is escaped. */
const GLUED = /(?<=[(=:*"'[|/>])!`([a-z./$][^`\n]*)`/g;

export const gluedInlineCommand: Rule = {
  id: 'glued-inline-command',
  severity: 'warning',
  summary: 'An inline command does not run, because no white space comes before its `!`.',
  reason:
    'Claude Code runs `` !`command` `` only at the start of a line or after white space. Anywhere else it stays as text.',
  evidence: OBSERVED,
  kinds: INVOCABLE_KINDS,
  warnsOnce: true,
  examples: { wrong: skillWith('', 'State:!`git status`'), right: skillWith('', 'State: !`git status`') },
  check(file, report) {
    const { text, data } = file;
    const body = text.slice(data.bodyStart);
    if (!body.includes('!`') || body.search(GLUED) < 0) return;
    for (const { 0: written, index } of withoutCodeSpans(body).matchAll(GLUED)) {
      const start = data.bodyStart + index;
      const around = nodesAround(markdownTree(file.document, data.bodyStart), start);
      if (around.some(({ name }) => name === 'InlineCode')) continue;
      report({
        range: span(start, start + written.length),
        message: `Claude Code does not run this command: the "!" must follow white space, not ${quote(text[start - 1] as string)}.`,
        fixes: [{ title: 'Put a space before it', safe: false, change: replaceChange(file.path, span(start), ' ') }],
      });
    }
  },
};
