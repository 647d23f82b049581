import { editChange } from '../../../../change';
import type { Rule } from '../../../../rules/rule';
import { renameKey } from '../../../../syntax/edits';
import { entriesOf, plainValue, stringsOf } from '../../../../syntax/tree';
import { quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { RULE } from '../kinds';
import { pathPatterns, scopeOf } from '../path-patterns';

const ALWAYS = 'Claude Code loads this rule at every start-up';
const OTHER_KEY = /^(?:globs?|appl(?:y|ies)[-_]?to|paths?|(?:file[-_]?)?patterns?|files|fileMatchPattern)$/i;
/** A rule of fewer characters costs little at start-up. */
const SHORT = 1500;
/** Such as `**\/*.ts`: it loads in most sessions anyway. */
const ANY_FOLDER = /^(?:\*\*\/)?\*\.(?:\w+|\{[\w,]+\})(?:,\s*(?:\*\*\/)?\*\.\w+)*$/;

export const pathsLost: Rule = {
  id: 'paths-lost',
  severity: 'warning',
  summary: 'A rule that is meant for some files loads at every start-up.',
  reason:
    "The only key that limits a rule is `paths`, in lower case. Claude Code ignores Cursor's `globs`, " +
    "Copilot's `applyTo` and `alwaysApply`. An empty `paths`, or `**` alone, limits nothing either, which is " +
    'only information.',
  evidence: OBSERVED,
  kinds: [RULE],
  supersedes: ['misspelt-key'],
  examples: {
    wrong: { '.claude/rules/api.md': '---\nglobs: "src/**"\n---\n\nValidate input.\n' },
    right: { '.claude/rules/api.md': '---\npaths:\n  - "src/**"\n---\n\nValidate input.\n' },
  },
  check(file, report) {
    const { root, problems } = file.data;
    if (problems.length > 0 || file.document.read(scopeOf)) return;
    const paths = file.entry('paths');
    if (paths) {
      const value = plainValue(paths.value);
      const isEmpty = value === null || value === '' || (Array.isArray(value) && value.every((item) => !item));
      if (!isEmpty && file.document.read(pathPatterns).length === 0) return;
      const message = `${ALWAYS}: "paths" ${isEmpty ? 'is empty' : 'covers everything'}.`;
      report({ range: paths.keyRange, severity: 'info', message });
      return;
    }
    const other = entriesOf(root).find(
      ({ key, value }) => OTHER_KEY.test(key) && stringsOf(value).some((each) => each.value),
    );
    const always = file.entry('alwaysApply');
    if (other) {
      const isMeantAlways =
        plainValue(always?.value) === true || stringsOf(other.value).some(({ value }) => /^\*\*(?:\/\*)?$/.test(value));
      const change = editChange(file.path, renameKey(other, 'paths', 'yaml'));
      report({
        range: other.keyRange,
        severity: isMeantAlways ? 'info' : 'warning',
        cause: other.key,
        isSlight: file.text.length < SHORT || stringsOf(other.value).every(({ value }) => ANY_FOLDER.test(value)),
        message: `${ALWAYS}: the key that limits it is "paths", not ${quote(other.key)}.`,
        fixes: isMeantAlways ? [] : [{ title: 'Rename to "paths"', safe: false, change }],
      });
    } else if (always && plainValue(always.value) === false) {
      report({
        range: always.keyRange,
        isSlight: file.text.length < SHORT,
        message: `${ALWAYS}: it ignores "alwaysApply", and only "paths" holds a rule back.`,
      });
    }
  },
};
