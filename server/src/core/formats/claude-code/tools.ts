import type { RuleList } from '../../permissions/rule';
import type { Project } from '../../project/project';
import { loadSchema, type Schema } from '../../schema/schema';
import { nearest } from '../../words';

/** What a tool is for, in words that all runtimes share. `session` is bookkeeping that reaches nothing outside. */
export type ToolAction =
  | 'read'
  | 'write'
  | 'edit'
  | 'search'
  | 'find-files'
  | 'shell'
  | 'fetch'
  | 'web-search'
  | 'skill'
  | 'delegate'
  | 'todo'
  | 'background'
  | 'ask-user'
  | 'mcp'
  | 'session';

export interface Tool {
  name: string;
  description: string;
  action: ToolAction;
  /** An `optional` tool is recognised but offered only on request or on some accounts; a `removed` one is unknown. */
  availability: 'default' | 'optional' | 'removed';
  /** Names that Claude Code still reads as this one. */
  older?: string[];
  /** What does the job of a removed tool. */
  successor?: string;
  /** Whether a call needs approval when no rule matches. */
  asks?: boolean;
  /** Input fields that a deny or ask rule can test, as in `Agent(model:opus)`. */
  parameters?: string[];
}

/** Names from other runtimes and from habit. */
const FOREIGN_NAMES: Record<string, string> = {
  fetch: 'WebFetch',
  shell: 'Bash',
  terminal: 'Bash',
  runshellcommand: 'Bash',
  readfile: 'Read',
  view: 'Read',
  writefile: 'Write',
  editfile: 'Edit',
  editfiles: 'Edit',
  update: 'Edit',
  search: 'Grep',
  subagent: 'Agent',
};

let byName: Map<string, Tool> | undefined;

function table(): Map<string, Tool> {
  if (byName) return byName;
  const { definitions } = loadSchema('claude-code/tools').schema as { definitions: Record<string, Schema> };
  byName = new Map();
  for (const [name, { description, const: facts }] of Object.entries(definitions)) {
    const tool = { name, description, ...(facts as object) } as Tool;
    for (const each of [name, ...(tool.older ?? [])]) byName.set(each, tool);
  }
  return byName;
}

/** The built-in tools that Claude Code recognises today. */
export function builtInTools(): Tool[] {
  return [...new Set(table().values())].filter(({ availability }) => availability !== 'removed');
}

/** By its own or an older name; removed tools too. */
export function toolNamed(name: string): Tool | undefined {
  return table().get(name);
}

/** `Agent` for `Task`; any other name as it is. */
export function currentToolName(name: string): string {
  return toolNamed(name)?.name ?? name;
}

/** Built-in tools, MCP tools and those that the project's configuration adds. */
export function isKnownTool(name: string, project: Project): boolean {
  const tool = toolNamed(name);
  if (tool && tool.availability !== 'removed') return true;
  return name.startsWith('mcp__') || project.config.tools.includes(name);
}

/** A subagent's lists know a wildcard only for all tools of one server, and `disallowedTools` for those of all servers. */
export function isDeadMcpGlob(name: string, list: RuleList): boolean {
  if (!name.startsWith('mcp__') || !name.includes('*')) return false;
  const [, server = '', ...rest] = name.split('__');
  const tool = rest.join('__');
  return server.includes('*') ? list === 'allow' || server !== '*' || !['', '*'].includes(tool) : tool !== '*';
}

export function knownToolNames(project: Project): string[] {
  return [...new Set([...builtInTools().map(({ name }) => name), ...project.config.tools])];
}

/** The tool that an unknown name most likely stands for. */
export function intendedTool(name: string, project?: Project): string | undefined {
  const folded = name.toLowerCase().replace(/[-_ ]/g, '');
  const near = table().has(name) ? name : nearest(name, [...table().keys(), ...(project?.config.tools ?? [])]);
  if (near !== undefined) return toolNamed(near)?.successor ?? currentToolName(near);
  return Object.hasOwn(FOREIGN_NAMES, folded) ? FOREIGN_NAMES[folded] : undefined;
}

/** A server's name as it stands in `mcp__SERVER__TOOL`. */
export function mcpServerInToolName(server: string): string {
  return server.replace(/[^\w-]/g, '_');
}
