// Cursor's words for the neutral model's, in both directions.
import type { HookEvent } from '../../../convert/model';
import type { ToolNames } from '../../../convert/tools';

/** As hook matchers name them. A matcher cannot name an MCP tool's server. */
export const TOOL_NAMES: ToolNames = {
  builtIn: {
    read: ['Read'],
    grep: ['Grep'],
    write: ['Write'],
    edit: ['Write'],
    shell: ['Shell'],
    'web-fetch': ['WebFetch'],
    'web-search': ['WebSearch'],
    agent: ['Task'],
  },
  spellMcp: ({ tool }) => `MCP:${tool.replaceAll('*', '.*')}`,
};

export const EVENTS: Partial<Record<HookEvent, string>> = {
  'before-tool': 'preToolUse',
  'after-tool': 'postToolUse',
  'after-tool-failure': 'postToolUseFailure',
  'prompt-submit': 'beforeSubmitPrompt',
  'session-start': 'sessionStart',
  'session-end': 'sessionEnd',
  stop: 'stop',
  'subagent-start': 'subagentStart',
  'subagent-stop': 'subagentStop',
  'before-compact': 'preCompact',
};
