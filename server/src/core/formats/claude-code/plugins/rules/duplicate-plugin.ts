import type { Rule } from '../../../../rules/rule';
import { isString, itemsOf, nodeAt, rangeInString } from '../../../../syntax/tree';
import { quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { marketplaceWith } from './examples';

const KIT = { name: 'kit', source: './kit' };

export const duplicatePlugin: Rule = {
  id: 'duplicate-plugin',
  severity: 'error',
  summary: 'Two entries of a marketplace have one name.',
  reason: 'Claude Code uses the first, so nobody can install the second.',
  evidence: OBSERVED,
  kinds: ['claude-code/marketplace'],
  examples: { wrong: marketplaceWith(KIT, KIT), right: marketplaceWith(KIT) },
  check(file, report) {
    const seen = new Set<string>();
    for (const entry of itemsOf(file.node('plugins'))) {
      const node = nodeAt(entry, 'name');
      if (!isString(node)) continue;
      if (seen.has(node.value))
        report({
          range: rangeInString(file.text, node),
          message: `Claude Code never uses this entry: an earlier one is named ${quote(node.value)} too.`,
        });
      seen.add(node.value);
    }
  },
};
