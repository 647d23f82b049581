import { editChange } from '../../../../change';
import { isInside } from '../../../../paths';
import type { Rule } from '../../../../rules/rule';
import { renameKey } from '../../../../syntax/edits';
import { entriesOf, plainValue, stringsOf } from '../../../../syntax/tree';
import { quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { RULE } from '../kinds';
import { pathPatterns, scopeOf } from '../path-patterns';

const OTHER_KEY = /^(?:globs?|appl(?:y|ies)[-_]?to|paths?|(?:file[-_]?)?patterns?|files|fileMatchPattern)$/i;
/** Under a key such as `applies_to`, a plain word may name an agent or a role. */
const PATH_MARK = /[*/.]/;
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
    const { project, place } = file;
    const isNested = place.scope === 'project' && place.root !== project.root && isInside(project.root, place.root);
    const always = `Claude Code loads this rule ${isNested ? `for all of ${project.display(place.root)}` : 'at every start-up'}`;
    const paths = file.entry('paths');
    if (paths) {
      const value = plainValue(paths.value);
      const isEmpty = value === null || value === '' || (Array.isArray(value) && value.every((item) => !item));
      if (!isEmpty && file.document.read(pathPatterns).length === 0) return;
      const message = `${always}: "paths" ${isEmpty ? 'is empty' : 'covers everything'}.`;
      report({ range: paths.keyRange, severity: 'info', message });
      return;
    }
    const other = entriesOf(root).find(
      ({ key, value }) =>
        OTHER_KEY.test(key) &&
        stringsOf(value).some((each) => PATH_MARK.test(each.value) || (key === 'globs' && each.value)),
    );
    const switched = file.entry('alwaysApply');
    if (other) {
      const isMeantAlways =
        plainValue(switched?.value) === true ||
        stringsOf(other.value).some(({ value }) => /^\*\*(?:\/\*)?$/.test(value));
      const change = editChange(file.path, renameKey(other, 'paths', 'yaml'));
      report({
        range: other.keyRange,
        severity: isMeantAlways ? 'info' : 'warning',
        cause: other.key,
        isSlight:
          isNested || file.text.length < SHORT || stringsOf(other.value).every(({ value }) => ANY_FOLDER.test(value)),
        message: `${always}: the key that limits it is "paths", not ${quote(other.key)}.`,
        fixes: isMeantAlways ? [] : [{ title: 'Rename to "paths"', safe: false, change }],
      });
    } else if (switched && plainValue(switched.value) === false) {
      report({
        range: switched.keyRange,
        isSlight: file.text.length < SHORT,
        message: `${always}: it ignores "alwaysApply", and only "paths" holds a rule back.`,
      });
    }
  },
};
