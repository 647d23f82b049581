import type { Rule } from '../../../../rules/rule';
import { isSecretName } from '../../../../secrets';
import { entriesOf, isString, rangeInString } from '../../../../syntax/tree';
import { OBSERVED } from '../../evidence';

const VARIABLE = /\$\{[A-Za-z_][^{}\s]{0,100}\}|(?<![\w$\\])\$[A-Z][A-Z\d_]+(?=$|[/:;])/;
/** Their values are read by a shell later, which does expand them. */
const HOLDS_COMMAND = /(^PS\d|COMMAND|_CMD|_PREFIX|_TEMPLATE|_FORMAT|^BASH_ENV|^ENV)$/;

export const unexpandedEnvValue: Rule = {
  id: 'unexpanded-env-value',
  severity: 'warning',
  summary: 'A value in `env` refers to a variable, which is not expanded there.',
  reason:
    'Claude Code sets each value exactly as written, so `"PATH": "$PATH:./bin"` replaces the search path with that text. ' +
    'To compute a value, have a SessionStart hook append an `export` line to `$CLAUDE_ENV_FILE`.',
  evidence: OBSERVED,
  kinds: ['claude-code/settings'],
  examples: {
    wrong: { '.claude/settings.json': '{ "env": { "CACHE_DIR": "$HOME/.cache" } }\n' },
    right: { '.claude/settings.json': '{ "env": { "CACHE_DIR": "/var/cache/app" } }\n' },
  },
  check(file, report) {
    for (const { key, value } of entriesOf(file.node('env'))) {
      if (!isString(value) || HOLDS_COMMAND.test(key)) continue;
      const found = VARIABLE.exec(value.value);
      // A password may hold a dollar sign by chance.
      if (!found || (isSecretName(key) && found[0] !== value.value)) continue;
      report({
        range: rangeInString(file.text, value, found.index, found.index + found[0].length),
        message: 'Claude Code does not expand variables in "env": commands get this text exactly as it is written.',
      });
    }
  },
};
