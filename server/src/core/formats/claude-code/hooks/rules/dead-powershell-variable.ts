import { stringFix } from '../../../../rules/fixes';
import type { ExampleFiles, Rule } from '../../../../rules/rule';
import { nodeAt, rangeInString, stringAt } from '../../../../syntax/tree';
import { span } from '../../../../text';
import { OBSERVED } from '../../evidence';
import { withHook } from '../examples';
import { HOOK_KINDS, hooksIn, stringNode } from '../hooks';

const FOLDER = 'CLAUDE_(?:PROJECT_DIR|PLUGIN_ROOT|PLUGIN_DATA)';
const BARE = new RegExp(`\\$(${FOLDER})\\b`, 'g');
const BRACED = new RegExp(`\\$\\{${FOLDER}\\}`);
const STRING = /"[^"]*"|'[^']*'/g;

const running = (command: string): ExampleFiles => withHook('Stop', {}, { shell: 'powershell', command });

export const deadPowershellVariable: Rule = {
  id: 'dead-powershell-variable',
  severity: 'warning',
  summary: 'A PowerShell hook names a folder of Claude Code in a way that only a POSIX shell fills in.',
  reason:
    'To PowerShell, `$CLAUDE_PROJECT_DIR` is a variable of its own, and empty. Claude Code turns `${CLAUDE_PROJECT_DIR}` ' +
    'into `${env:CLAUDE_PROJECT_DIR}`, which single quotes keep as text.',
  evidence: OBSERVED,
  kinds: HOOK_KINDS,
  examples: {
    wrong: running('Get-ChildItem "$CLAUDE_PROJECT_DIR/src"'),
    right: running('Get-ChildItem "${CLAUDE_PROJECT_DIR}/src"'),
  },
  check(file, report) {
    for (const { node: hook } of hooksIn(file)) {
      const node = stringAt(hook, 'shell') === 'powershell' && !nodeAt(hook, 'args') && stringNode(hook, 'command');
      if (!node) continue;
      for (const { 0: written, 1: name, index } of node.value.matchAll(BARE)) {
        if (new RegExp(`\\$${name} *=`).test(node.value)) continue;
        const [part, braced] = [span(index, index + written.length), `\${${name}}`];
        report({
          range: rangeInString(file.text, node, part.start, part.end),
          message: `Claude Code runs this in PowerShell, where ${written} is empty.`,
          fixes: [stringFix(file, node, part, braced)],
        });
      }
      for (const { 0: quoted, index } of node.value.matchAll(STRING)) {
        if (!quoted.startsWith("'") || !BRACED.test(quoted)) continue;
        report({
          range: rangeInString(file.text, node, index, index + quoted.length),
          message: 'Claude Code leaves this folder to PowerShell, which fills in nothing between single quotes.',
        });
      }
    }
  },
};
