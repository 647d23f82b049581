import { loadSchema } from '../../schema/schema';
import { nearest } from '../../words';
import { splitMcpName } from '../shared/servers';

export const SHELL = 'run_shell_command';
/** An entry of a `tools` setting that names some commands, by the tool's name or its class. */
export const SHELL_ENTRY = /^(?:run_shell_command|ShellTool)\(/;

const FROM_CLAUDE: Record<string, string> = {
  Read: 'read_file',
  Write: 'write_file',
  Edit: 'replace',
  MultiEdit: 'replace',
  Bash: SHELL,
  Grep: 'grep_search',
  Glob: 'glob',
  LS: 'list_directory',
  WebFetch: 'web_fetch',
  WebSearch: 'google_web_search',
  Agent: 'invoke_agent',
  Task: 'invoke_agent',
  Skill: 'activate_skill',
  TodoWrite: 'write_todos',
  AskUserQuestion: 'ask_user',
  TaskCreate: 'tracker_create_task',
  TaskUpdate: 'tracker_update_task',
  TaskGet: 'tracker_get_task',
  TaskList: 'tracker_list_tasks',
};

export function builtInTools(): string[] {
  return loadSchema('gemini-cli/tools').schema.examples as string[];
}

/** Whether a subagent may list the name. */
export function isValidTool(name: string): boolean {
  if (builtInTools().includes(name) || /^(?:\*|mcp_\*|search_file_content|discovered_tool_.*)$/.test(name)) return true;
  return /^mcp_[a-zA-Z\d.:-]+_(?:\*|_*[a-zA-Z\d.:-][\w.:-]*)$/.test(name);
}

/** Gemini CLI's name for one of Claude Code's. */
export function fromClaudeName(name: string): string | undefined {
  const mcp = splitMcpName(name);
  if (mcp) return `mcp_${mcp.server}_${mcp.tool}`;
  return Object.hasOwn(FROM_CLAUDE, name) ? FROM_CLAUDE[name] : undefined;
}

/** The tool that a name of another runtime, or a slip, stands for. */
export function meantTool(name: string): string | undefined {
  return isValidTool(name) ? undefined : (fromClaudeName(name) ?? nearest(name, builtInTools()));
}
