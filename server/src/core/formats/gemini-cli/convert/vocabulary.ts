import { inSeconds } from '../../../convert/keys';
import type { Decision } from '../../../convert/model';
import type { ToolNames } from '../../../convert/tools';
import type { HookVocabulary } from '../../shared/convert/nested-hooks';
import { isValidTool, SHELL } from '../tools';

export const DECISIONS: Record<Decision, string> = { deny: 'deny', ask: 'ask_user', allow: 'allow' };

const mcpName: NonNullable<ToolNames['spellMcp']> = ({ server, tool }) =>
  server === '*' && tool === '*' ? 'mcp_*' : `mcp_${server}_${tool}`;

export const TOOL_NAMES: ToolNames = {
  builtIn: {
    read: ['read_file', 'read_many_files'],
    grep: ['grep_search'],
    glob: ['glob', 'list_directory'],
    write: ['write_file'],
    edit: ['replace'],
    shell: [SHELL],
    'web-fetch': ['web_fetch'],
    'web-search': ['google_web_search'],
    agent: ['invoke_agent'],
    skill: ['activate_skill'],
    todo: ['write_todos'],
    'ask-user': ['ask_user'],
  },
  // One invalid name would drop the whole agent.
  spellMcp: (tool) => [mcpName(tool)].find((name) => name && isValidTool(name)),
  parseMcp(name) {
    const [, server, tool] = /^mcp_([^_]+)_(.+)$/.exec(name === 'mcp_*' ? 'mcp_*_*' : name) ?? [];
    return server && tool ? { server, tool } : undefined;
  },
};

export const HOOKS: HookVocabulary = {
  events: {
    'before-tool': 'BeforeTool',
    'after-tool': 'AfterTool',
    'prompt-submit': 'BeforeAgent',
    stop: 'AfterAgent',
    'before-compact': 'PreCompress',
    'session-start': 'SessionStart',
    'session-end': 'SessionEnd',
    notification: 'Notification',
  },
  tools: { ...TOOL_NAMES, spellMcp: mcpName },
  projectFolder: /\$(?:(?:GEMINI|CLAUDE)_PROJECT_DIR\b|\{(?:GEMINI|CLAUDE)_PROJECT_DIR\})/g,
  details: (handler) => ({ timeoutSeconds: inSeconds(handler.number('timeout')) }),
};
