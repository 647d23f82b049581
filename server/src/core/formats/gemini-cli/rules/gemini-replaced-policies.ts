import { editChange } from '../../../change';
import { child } from '../../../paths';
import type { Rule } from '../../../rules/rule';
import { appendMember } from '../../../syntax/edits';
import { stringsOf } from '../../../syntax/tree';
import { OBSERVED } from '../evidence';
import { POLICIES, POLICY_FOLDERS, policyFilesAt, policyPaths } from '../settings';
import { settingsFile } from './examples';

export const geminiReplacedPolicies: Rule = {
  id: 'gemini-replaced-policies',
  severity: 'warning',
  summary: "`policyPaths` leaves out the user's own policy folder, which then no longer loads.",
  reason:
    'The list replaces `~/.gemini/policies` rather than adding to it. It is a warning where that folder holds policies.',
  evidence: OBSERVED,
  kinds: ['gemini-cli/settings'],
  examples: { wrong: settingsFile({ policyPaths: [POLICIES] }), right: settingsFile({ policyPaths: POLICY_FOLDERS }) },
  check(file, report) {
    const { project, place, path, text } = file;
    const entry = file.entry('policyPaths');
    const own = child(project.host.home, POLICIES);
    if (
      entry?.value.type !== 'list' ||
      stringsOf(entry.value).length === 0 ||
      policyPaths(project, place.root).includes(own)
    )
      return;
    const change = editChange(path, appendMember(text, entry.value, `"~/${POLICIES}"`));
    report({
      range: entry.keyRange,
      severity: policyFilesAt(project, own).length > 0 ? 'warning' : 'info',
      message: `With this list, Gemini CLI no longer loads the rules in ~/${POLICIES}.`,
      fixes: [{ title: `Add "~/${POLICIES}"`, safe: false, change }],
    });
  },
};
