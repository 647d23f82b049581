import type { ExampleFiles, Rule } from '../../../../rules/rule';
import { entriesOf, isString, itemsOf, rangeInString, stringAt } from '../../../../syntax/tree';
import { quote } from '../../../../words';
import { OBSERVED } from '../../evidence';

function marketplace(present: string): ExampleFiles {
  const plugins = [{ name: 'kit', source: { source: 'npm', package: 'docs-kit' } }];
  const data = { name: 'tools', owner: { name: 'Docs team' }, renames: { notes: present }, plugins };
  return { '.claude-plugin/marketplace.json': `${JSON.stringify(data, null, 2)}\n` };
}

export const deadPluginRename: Rule = {
  id: 'dead-plugin-rename',
  severity: 'warning',
  summary: "An entry of a marketplace's `renames` leads to no plugin.",
  reason: 'A former name must lead to a listed plugin, to another former name, or to `null` for a plugin that is gone.',
  evidence: OBSERVED,
  kinds: ['claude-code/marketplace'],
  examples: { wrong: marketplace('kits'), right: marketplace('kit') },
  check(file, report) {
    const renames = entriesOf(file.node('renames'));
    if (renames.length === 0) return;
    const listed = itemsOf(file.node('plugins')).map((entry) => stringAt(entry, 'name'));
    const known = new Set([...listed, ...renames.map(({ key }) => key)]);
    for (const { value } of renames) {
      if (!isString(value) || known.has(value.value)) continue;
      report({
        range: rangeInString(file.text, value),
        message: `Claude Code cannot follow this rename: the marketplace lists no plugin named ${quote(value.value)}.`,
      });
    }
  },
};
