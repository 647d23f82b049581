import type { Rule } from '../../../rules/rule';
import { isString, itemsOf, nodeAt, rangeInString } from '../../../syntax/tree';
import { OBSERVED } from '../evidence';
import { shellRule } from './examples';

const MANIFEST = { 'gemini-extension.json': '{ "name": "kit", "version": "1.0.0" }\n' };

export const geminiIgnoredAllow: Rule = {
  id: 'gemini-ignored-allow',
  severity: 'warning',
  summary: "An extension's policy allows a call.",
  reason: 'An extension can only deny or ask. Gemini CLI drops its other rules, so the user is still asked.',
  evidence: OBSERVED,
  kinds: ['gemini-cli/policy'],
  examples: {
    wrong: { ...MANIFEST, 'policies/git.toml': shellRule('commandPrefix = "git"', 'allow') },
    right: { ...MANIFEST, 'policies/git.toml': shellRule('commandPrefix = "git"', 'ask_user') },
  },
  check(file, report) {
    if (file.place.scope !== 'plugin') return;
    for (const decision of itemsOf(file.node('rule')).map((rule) => nodeAt(rule, 'decision'))) {
      if (!isString(decision) || decision.value !== 'allow') continue;
      report({
        range: rangeInString(file.text, decision),
        message: 'Gemini CLI ignores this rule: an extension may not allow anything.',
      });
    }
  },
};
