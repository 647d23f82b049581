import { child } from '../../../paths';
import { changeString } from '../../../rules/fixes';
import type { Rule } from '../../../rules/rule';
import { isString, rangeInString } from '../../../syntax/tree';
import { nearest, quote } from '../../../words';
import { OBSERVED } from '../evidence';
import { CONFIG, settingAt } from '../settings';

const POLICIES = ['on-request', 'never', 'on-failure'];

export const codexRefusedSetting: Rule = {
  id: 'codex-refused-setting',
  severity: 'error',
  summary: 'The approval policy is retired or unknown, or the permission profile is not defined.',
  reason:
    'Codex does not start with `approval_policy = "untrusted"`, which earlier versions took, or with a profile that it cannot find.',
  evidence: OBSERVED,
  kinds: ['codex/config'],
  examples: {
    wrong: { '.codex/config.toml': 'approval_policy = "untrusted"\n' },
    right: { '.codex/config.toml': 'approval_policy = "on-request"\n' },
  },
  check(file, report) {
    const { project, place, path, text } = file;
    const policy = file.node('approval_policy');
    if (isString(policy) && !POLICIES.includes(policy.value)) {
      const [range, word] = [rangeInString(text, policy), nearest(policy.value, POLICIES) ?? 'on-request'];
      report({
        range,
        message: `Codex does not start: "approval_policy" must be "on-request", "never" or a "granular" table.`,
        fixes: [changeString(file, policy, word)],
      });
    }
    const profile = file.node('default_permissions');
    if (
      !isString(profile) ||
      profile.value.startsWith(':') ||
      settingAt(project, place.root, 'permissions', profile.value)
    )
      return;
    // Each user's own settings may define it.
    report({
      range: rangeInString(text, profile),
      severity: path === child(project.host.home, CONFIG) ? 'error' : 'warning',
      message: `Codex does not start without a permission profile ${quote(profile.value)}, and none is defined here.`,
    });
  },
};
