import { editChange } from '../../../../change';
import { changeString } from '../../../../rules/fixes';
import type { Rule } from '../../../../rules/rule';
import { entryRange, removeEntries } from '../../../../syntax/edits';
import { entryOf, isString, type MapNode, nodeAt, plainValue, rangeInString, stringAt } from '../../../../syntax/tree';
import { quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { manifestsIn } from '../manifests';
import { COMPONENTS, manifestOf } from '../plugin';
import { marketplaceWith } from './examples';

const SUPPLIED = [...COMPONENTS, 'hooks'];

export const pluginEntryConflict: Rule = {
  id: 'plugin-entry-conflict',
  severity: 'error',
  summary: "A marketplace entry disagrees with the plugin's own manifest.",
  reason:
    'The `version` and the `name` in `plugin.json` win over the entry, which is a warning where the entry names a later version. An entry with `"strict": false` that names ' +
    'components must be the only manifest: beside a `plugin.json`, the plugin does not load.',
  evidence: OBSERVED,
  kinds: ['claude-code/marketplace'],
  examples: {
    wrong: marketplaceWith({ name: 'kit', source: './kit', version: '3.0.0' }),
    right: marketplaceWith({ name: 'kit', source: './kit', version: '2.0.0' }),
  },
  check(file, report) {
    for (const { node: entry, root } of file.derive(manifestsIn)) {
      const manifest = manifestOf(root, file.project);
      if (!manifest) continue;
      const strict = entryOf(entry, 'strict');
      if (strict && plainValue(strict.value) === false && SUPPLIED.some((key) => nodeAt(entry, key))) {
        report({
          range: entryRange(strict),
          message:
            'Claude Code does not load the plugin: with "strict": false, an entry that names components conflicts with its plugin.json.',
          fixes: [
            {
              title: 'Remove "strict"',
              safe: false,
              change: editChange(file.path, ...removeEntries(file.text, entry as MapNode, strict)),
            },
          ],
        });
      }
      for (const key of ['version', 'name']) {
        const [node, own] = [nodeAt(entry, key), stringAt(manifest, key)];
        if (!isString(node) || own === undefined || own === node.value) continue;
        // An entry that lags behind costs nothing; one that is ahead promises a release that nobody gets.
        const isAhead = key === 'version' && node.value.localeCompare(own, 'en', { numeric: true }) > 0;
        report({
          range: rangeInString(file.text, node),
          severity: isAhead ? 'warning' : 'info',
          message: `Claude Code ${key === 'version' ? 'installs version' : 'prefixes the commands with'} ${quote(own)}: the "${key}" in the plugin's plugin.json wins.`,
          fixes: [changeString(file, node, own)],
        });
      }
    }
  },
};
