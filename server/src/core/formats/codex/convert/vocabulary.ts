import type { Decision } from '../../../convert/model';
import type { HookVocabulary } from '../../shared/convert/nested-hooks';
import { mcpToolNamed } from '../../shared/convert/reading';

export const DECISIONS: Record<Decision, string> = { deny: 'forbidden', ask: 'prompt', allow: 'allow' };

/** In tool names, Codex writes `_` for whatever is not a letter or a digit. */
export function inToolName(name: string): string {
  return name.replace(/[^\w*]/g, '_');
}

export const HOOKS: HookVocabulary = {
  events: {
    'before-tool': 'PreToolUse',
    'permission-request': 'PermissionRequest',
    'after-tool': 'PostToolUse',
    'prompt-submit': 'UserPromptSubmit',
    'session-start': 'SessionStart',
    'session-end': 'SessionEnd',
    stop: 'Stop',
    'subagent-start': 'SubagentStart',
    'subagent-stop': 'SubagentStop',
    'before-compact': 'PreCompact',
    'after-compact': 'PostCompact',
  },
  tools: {
    builtIn: {
      shell: ['Bash'],
      write: ['Write', 'apply_patch'],
      edit: ['Edit', 'apply_patch'],
      agent: ['spawn_agent'],
    },
    spellMcp: ({ server, tool }) => (server === '*' ? 'mcp__*' : `mcp__${inToolName(server)}__${inToolName(tool)}`),
    parseMcp: mcpToolNamed,
  },
  projectFolder: /\$\(git rev-parse --show-toplevel\)/g,
  details: (handler) => ({
    timeoutSeconds: handler.number('timeout'),
    statusMessage: handler.string('statusMessage'),
    background: handler.flag('async'),
  }),
};
