// OpenCode's words for the neutral model's, in both directions.
import type { BuiltInTool, Decision, McpTool } from '../../../convert/model';
import type { ToolNames } from '../../../convert/tools';

/** The key under `permission` that governs each tool. */
export const KEYS: Record<BuiltInTool, string> = {
  read: 'read',
  grep: 'grep',
  glob: 'glob',
  write: 'edit',
  edit: 'edit',
  shell: 'bash',
  'web-fetch': 'webfetch',
  'web-search': 'websearch',
  agent: 'task',
  skill: 'skill',
  todo: 'todowrite',
  'ask-user': 'question',
};

/** What OpenCode allows by default and every other runtime asks about. */
export const ASKED_ELSEWHERE: readonly string[] = ['bash', 'edit', 'webfetch', 'websearch'];

/** OpenCode's own rules for reading, which an agent that allows `read` would lift. */
export const ENV_FILES: Record<string, Decision> = { '*.env': 'ask', '*.env.*': 'ask', '*.env.example': 'allow' };

export function mcpKey({ server, tool }: McpTool): string | undefined {
  // Without the server's name, `*_*` would also match built-in tools.
  return server.includes('*') ? undefined : `${server}_${tool}`.replace(/[^\w*-]/g, '_');
}

export function toolNames(): ToolNames {
  return { builtIn: Object.fromEntries(Object.entries(KEYS).map(([tool, key]) => [tool, [key]])), spellMcp: mcpKey };
}
