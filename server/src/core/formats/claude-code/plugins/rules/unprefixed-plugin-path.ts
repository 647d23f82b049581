import { replaceChange } from '../../../../change';
import type { ExampleFiles, Rule } from '../../../../rules/rule';
import { rangeInString } from '../../../../syntax/tree';
import { span } from '../../../../text';
import { OBSERVED } from '../../evidence';
import { MANIFEST_KINDS, manifestsIn, PATH_KEYS } from '../manifests';
import { componentPaths } from '../plugin';

const plugin = (path: string): ExampleFiles => ({
  '.claude-plugin/plugin.json': `{ "name": "kit", "commands": "${path}" }\n`,
  'prompts/notes.md': 'Write the notes.\n',
});

export const unprefixedPluginPath: Rule = {
  id: 'unprefixed-plugin-path',
  severity: 'error',
  summary: 'A path in a manifest does not start with `./`.',
  reason: 'Claude Code then refuses the whole plugin, not only that component.',
  evidence: OBSERVED,
  kinds: MANIFEST_KINDS,
  supersedes: ['invalid-value'],
  examples: { wrong: plugin('prompts'), right: plugin('./prompts') },
  check(file, report) {
    for (const { node: manifest } of file.derive(manifestsIn)) {
      for (const node of PATH_KEYS.flatMap((key) => componentPaths(manifest, key))) {
        if (!/^(?:\w|\.\w)[^:]*$/.test(node.value) || /\.(?:mcpb|dxt)$/.test(node.value)) continue;
        const range = rangeInString(file.text, node);
        report({
          range,
          message: 'Claude Code does not load the plugin: each path must start with "./".',
          fixes: [
            { title: 'Start it with "./"', safe: false, change: replaceChange(file.path, span(range.start), './') },
          ],
        });
      }
    }
  },
};
