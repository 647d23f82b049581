import type { ExampleFiles } from '../../../rules/rule';

export function hooksFile(matcher: string, command: string): ExampleFiles {
  const hooks = { PreToolUse: [{ matcher, hooks: [{ type: 'command', command }] }] };
  return { '.codex/hooks.json': `${JSON.stringify({ hooks }, undefined, 2)}\n` };
}
