import { changeString } from '../../../../rules/fixes';
import type { Rule } from '../../../../rules/rule';
import { isString, itemsOf, rangeInString } from '../../../../syntax/tree';
import { OBSERVED } from '../../evidence';
import { startFolderOf } from '../../folders';
import { SETTINGS_KIND } from '../sites';
import { settingsWith } from './examples';

export const unusableDirectory: Rule = {
  id: 'unusable-directory',
  severity: 'warning',
  summary: 'An entry of `additionalDirectories` holds a glob or a variable.',
  reason:
    'The list takes plain paths: absolute, starting with `~/`, or relative to the project. Each covers all that is below it.',
  evidence: OBSERVED,
  kinds: [SETTINGS_KIND],
  examples: {
    wrong: settingsWith({ additionalDirectories: ['../shared/**'] }),
    right: settingsWith({ additionalDirectories: ['../shared'] }),
  },
  check(file, report) {
    for (const node of itemsOf(file.node('permissions', 'additionalDirectories')).filter(isString)) {
      const odd = /\$\{?\w+\}?|%\w+%|\*+/.exec(node.value);
      if (!odd || file.project.files.exists(file.project.absolute(node.value, startFolderOf(file)))) continue;
      const cure = node.value
        .replace(/^(\$HOME|\$\{HOME\})(?=\/|$)/, '~')
        .replace(/^\$\{?CLAUDE_PROJECT_DIR\}?(?=\/)/, '.')
        .replace(/(\/\*+){1,10}\/?$/, '');
      report({
        range: rangeInString(file.text, node, odd.index, odd.index + odd[0].length),
        message: `Claude Code adds no directory for this entry: it expands no ${odd[0].startsWith('*') ? 'globs' : 'variables'} here.`,
        fixes: cure && !/[$%*]/.test(cure) ? [changeString(file, node, cure)] : [],
      });
    }
  },
};
