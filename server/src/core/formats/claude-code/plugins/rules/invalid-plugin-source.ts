import { dirname, relative } from '../../../../paths';
import { changeString } from '../../../../rules/fixes';
import type { Rule } from '../../../../rules/rule';
import { nodeAt, rangeInString, type StringNode } from '../../../../syntax/tree';
import { quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { manifestsIn } from '../manifests';
import { marketplaceWith } from './examples';

export const invalidPluginSource: Rule = {
  id: 'invalid-plugin-source',
  severity: 'error',
  summary: "A marketplace entry's path leads to no plugin.",
  reason:
    'A local `source` starts with `./`, is taken from the folder that holds `.claude-plugin`, and has no `..` in it. ' +
    'A bare name works only with `metadata.pluginRoot`. `claude plugin validate` does not notice a folder that is missing.',
  evidence: OBSERVED,
  kinds: ['claude-code/marketplace'],
  examples: {
    wrong: marketplaceWith({ name: 'kit', source: 'kit' }),
    right: marketplaceWith({ name: 'kit', source: './kit' }),
  },
  check(file, report) {
    const { project } = file;
    for (const { node: entry, root } of file.derive(manifestsIn)) {
      const node = nodeAt(entry, 'source') as StringNode;
      const range = rangeInString(file.text, node);
      const exists = project.files.isFolder(root);
      const isBare =
        !/^\.(?:\/|$)/.test(node.value) && !(file.node('metadata', 'pluginRoot') && !node.value.includes('/'));
      if (node.value.split('/').includes('..')) {
        report({ range, message: 'Claude Code skips this plugin: its source may not hold "..".' });
      } else if (node.value.startsWith('./') && node.value.includes('\\')) {
        const meant = node.value.replaceAll('\\', '/');
        report({
          range,
          severity: 'warning',
          message: 'Claude Code cannot install this plugin on Linux: a backslash does not separate folders there.',
          fixes: [changeString(file, node, meant)],
        });
      } else if (isBare) {
        const meant = `./${relative(file.place.root, root)}`;
        report({
          range,
          message:
            'Claude Code skips this plugin: a source is a path that starts with "./", or a mapping for a remote one.',
          fixes: exists ? [changeString(file, node, meant)] : [],
        });
      } else if (!exists) {
        // A build may still make the folder.
        report({
          range,
          severity: 'warning',
          absent: root,
          cause: dirname(root),
          message: `Claude Code cannot install this plugin: there is no folder ${quote(project.display(root))}.`,
        });
      }
    }
  },
};
