import type { ExampleFiles, Problem, Rule } from '../../../../rules/rule';
import { isString, plainValue, rangeInString } from '../../../../syntax/tree';
import { quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { isListed, table } from '../../settings/tables';
import { pluginKind } from '../kinds';
import { MANIFEST_KINDS } from '../manifests';

const SEEMS_OFFICIAL =
  /official[-_.]*(?:anthropic|claude)|(?:anthropic|claude)[-_.]*official|^(?:anthropic|claude)[-_.]*(?:marketplace|plugins|directory)|^claudeai-/;
const VENDOR_PREFIX = /^(?:claude|anthropics?|cc-plugin(?=-))(?:-|$)/;

type Verdict = Pick<Problem, 'severity' | 'message'>;

function judgeMarketplace(name: string): Verdict | undefined {
  const isIn = (list: string): boolean => isListed(table('marketplace', list), name.toLowerCase());
  // The files do not say which organisation holds the repository.
  if (isIn('reservedNames')) {
    const message = `Claude Code refuses to add a marketplace named ${quote(name)} unless it comes from Anthropic's GitHub organisation.`;
    return { severity: 'warning', message };
  }
  if (isIn('internalNames'))
    return { message: `Claude Code refuses the marketplace: it keeps ${quote(name)} for itself.` };
  return SEEMS_OFFICIAL.test(name.toLowerCase())
    ? { message: `Claude Code refuses the marketplace: ${quote(name)} could be taken for one of Anthropic's.` }
    : undefined;
}

function judgePlugin(name: string): Verdict | undefined {
  if (!VENDOR_PREFIX.test(name)) return undefined;
  const message = `Claude Code loads the plugin, but "claude plugin validate" fails: ${quote(name)} could be taken for one of Anthropic's.`;
  return { severity: 'info', message };
}

const marketplace = (name: string): ExampleFiles => ({
  '.claude-plugin/marketplace.json': `{ "name": "${name}", "owner": { "name": "Docs team" }, "plugins": [] }\n`,
});

export const reservedPluginName: Rule = {
  id: 'reserved-plugin-name',
  severity: 'error',
  summary: 'A marketplace or a plugin has a name that Claude Code keeps for Anthropic.',
  reason:
    'Nobody can add such a marketplace. A plugin whose name starts with `claude-` or `anthropic-` still loads, and fails ' +
    'only validation. Files that give Anthropic as their owner or author are not judged.',
  evidence: OBSERVED,
  kinds: MANIFEST_KINDS,
  examples: { wrong: marketplace('claude-plugins'), right: marketplace('docs-plugins') },
  check(file, report) {
    const node = file.node('name');
    if (!isString(node)) return;
    const isPlugin = file.kind === pluginKind;
    const verdict = isPlugin ? judgePlugin(node.value) : judgeMarketplace(node.value);
    if (verdict && !/anthropic/i.test(JSON.stringify(plainValue(file.node(isPlugin ? 'author' : 'owner')) ?? '')))
      report({ range: rangeInString(file.text, node), ...verdict });
  },
};
