import { replaceChange } from '../../../change';
import type { Rule } from '../../../rules/rule';
import { contentRange, isString } from '../../../syntax/tree';
import { span } from '../../../text';
import { expandBraces, globsIn } from '../../shared/glob-lists';
import { attachmentOf } from '../attachment';
import { DOCUMENTED } from '../evidence';

export const cursorDoubtfulGlobs: Rule = {
  id: 'cursor-doubtful-globs',
  severity: 'info',
  summary: 'The `globs` of a Cursor rule have no effect, match less than it seems, or are in an undocumented form.',
  reason:
    'The documented form is one unquoted line with commas between the globs. Accounts differ on quotes and lists, ' +
    'and braces hold the separator. `*.go` matches only in the root, and `alwaysApply: true` makes globs irrelevant.',
  evidence: DOCUMENTED,
  kinds: ['cursor/rule'],
  examples: {
    wrong: { '.cursor/rules/web.mdc': '---\nglobs: ["src/**/*.{ts,tsx}"]\n---\n\nUse hooks.\n' },
    right: { '.cursor/rules/web.mdc': '---\nglobs: src/**/*.ts, src/**/*.tsx\n---\n\nUse hooks.\n' },
  },
  check(file, report) {
    const entry = file.entry('globs');
    const globs = globsIn(file.text, entry?.value);
    if (!entry || globs.length === 0 || file.data.problems.length > 0) return;
    const { keyRange, value } = entry;
    if (attachmentOf(file).when === 'always') {
      const isNarrow = !globs.some(({ text }) => /^[*/]+$/.test(text));
      if (isNarrow)
        report({ range: keyRange, message: 'Cursor loads this rule for every file: "alwaysApply" is true.' });
      return;
    }
    const isPlain = isString(value) && contentRange(file.text, value).start === value.start;
    const line = globs.flatMap(({ text }) => expandBraces(text)).join(', ');
    if (!isPlain || globs.some(({ text }) => text.includes(','))) {
      const change = replaceChange(file.path, span(keyRange.end, value.end), `: ${line}`);
      report({
        range: keyRange,
        message: 'Cursor documents globs only as one unquoted line without braces, and may not match these.',
        fixes:
          line.includes('{') || (isString(value) && value.style === 'block')
            ? []
            : [{ title: 'Write them as one plain line', safe: false, change }],
      });
      return;
    }
    for (const { text, range } of globs.filter((glob) => /^\*\.[^/]+$/.test(glob.text))) {
      const fix = {
        title: `Change to **/${text}`,
        safe: false,
        change: replaceChange(file.path, span(range.start), '**/'),
      };
      report({ range, message: "Cursor matches this only in the project's root.", fixes: [fix] });
    }
  },
};
