import { changeString } from '../../../../rules/fixes';
import type { Fix, Rule } from '../../../../rules/rule';
import { isString, itemsOf, nodeAt, rangeInString } from '../../../../syntax/tree';
import { nearest, quote } from '../../../../words';
import { DOCUMENTED } from '../../evidence';
import { policyWith } from '../examples';
import { CONFIG_KIND, JOBS_KIND, jobsOf } from '../kinds';
import { groupNames, normalTool, policiesOf, toolNames } from '../tools';

export const openclawMisspeltTool: Rule = {
  id: 'openclaw-misspelt-tool',
  severity: 'warning',
  summary: 'An entry of an OpenClaw tool policy is a slip for a known tool, or has a form that OpenClaw lacks.',
  reason:
    'An entry that matches no tool allows or denies nothing. Policies name whole tools, so `Bash(rm:*)` matches none. ' +
    "A name that is near no known one may be a plugin's, and is not reported.",
  evidence: DOCUMENTED,
  kinds: [CONFIG_KIND, JOBS_KIND],
  examples: { wrong: policyWith('deny: ["WebFetch"]'), right: policyWith('deny: ["web_fetch"]') },
  check(file, report) {
    const lists =
      file.kind.id === JOBS_KIND
        ? jobsOf(file).map((job) => ({ key: 'allow', list: nodeAt(job, 'payload', 'toolsAllow') }))
        : policiesOf(file).flatMap((policy) =>
            ['allow', 'alsoAllow', 'deny'].map((key) => ({ key, list: nodeAt(policy, key) })),
          );
    const known = [...toolNames(), ...groupNames()];
    for (const { key, list } of lists) {
      for (const node of itemsOf(list).filter(isString)) {
        const name = normalTool(node.value);
        const hasArgument = /^\w+\(.*\)$/.test(name);
        if (known.includes(name) || (!hasArgument && /[*$]/.test(name))) continue;
        const meant = name === 'shell' ? 'exec' : nearest(name, known);
        if (!meant && !hasArgument) continue;
        const range = rangeInString(file.text, node);
        const fixes: Fix[] = meant ? [changeString(file, node, meant)] : [];
        const cause = meant
          ? `the name is "${meant}", not ${quote(node.value)}`
          : 'a policy names whole tools, without arguments';
        report({
          range,
          message: `OpenClaw ${key === 'deny' ? 'denies' : 'allows'} no built-in tool here: ${cause}.`,
          fixes,
        });
      }
    }
  },
};
