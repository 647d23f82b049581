import type { ExampleFiles } from '../../../rules/rule';

/** A settings file with one hook, for the rules' pages. */
export function withHook(event: string, group: object, handler: object = { command: 'lint-call' }): ExampleFiles {
  const hooks = { [event]: [{ ...group, hooks: [{ type: 'command', ...handler }] }] };
  return { '.claude/settings.json': `${JSON.stringify({ hooks }, null, 2)}\n` };
}

export function withScript(command: string): ExampleFiles {
  return {
    ...withHook('PreToolUse', { matcher: 'Bash' }, { command }),
    '.claude/hooks/guard.sh': '#!/bin/sh\nexit 0\n',
  };
}
