import type { ExampleFiles, Rule } from '../../../rules/rule';
import { entriesOf, entryOf, nodeAt, plainValue } from '../../../syntax/tree';
import { OBSERVED } from '../evidence';
import { settingAt } from '../settings';

const config = (features: string): ExampleFiles => ({
  '.codex/config.toml': `default_permissions = "team"\n\n${features}[permissions.team.network]\nenabled = true\ndomains = { "example.com" = "allow" }\n`,
});

export const codexUnenforcedDomains: Rule = {
  id: 'codex-unenforced-domains',
  severity: 'warning',
  summary: 'A permission profile lists domains, but the proxy that enforces them is off.',
  reason:
    '`enabled = true` opens the whole network to commands. Only with the `network_proxy` feature do they go through a proxy that knows the list.',
  evidence: OBSERVED,
  kinds: ['codex/config'],
  examples: { wrong: config(''), right: config('[features]\nnetwork_proxy = true\n\n') },
  check(file, report) {
    for (const { value: profile } of entriesOf(file.node('permissions'))) {
      const network = nodeAt(profile, 'network');
      const domains = entryOf(network, 'domains');
      if (!domains || plainValue(nodeAt(network, 'enabled')) !== true) continue;
      const limits = entriesOf(domains.value).some(({ key, value }) => key !== '*' || plainValue(value) !== 'allow');
      const proxy = settingAt(file.project, file.place.root, 'features', 'network_proxy');
      if (!limits || plainValue(nodeAt(proxy, 'enabled') ?? proxy)) continue;
      report({
        range: domains.keyRange,
        message:
          'Codex lets commands reach every host: it enforces this list only with "network_proxy = true" under [features].',
      });
    }
  },
};
