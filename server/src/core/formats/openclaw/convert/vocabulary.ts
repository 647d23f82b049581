import type { BuiltInTool, Model, Tool } from '../../../convert/model';
import { isMcp, type ToolNames, toolsNamed } from '../../../convert/tools';
import { expandTool, normalTool } from '../automation/tools';

const EVERY_MCP_TOOL = 'bundle-mcp';

/** The first name of each is the one whose absence takes the tool away. */
export const TOOL_NAMES: ToolNames = {
  builtIn: {
    read: ['read'],
    grep: ['read'],
    glob: ['ls'],
    write: ['write'],
    edit: ['edit', 'apply_patch'],
    shell: ['exec', 'process'],
    'web-fetch': ['web_fetch'],
    'web-search': ['web_search'],
    agent: ['sessions_spawn'],
    todo: ['progress_card'],
    'ask-user': ['ask_user'],
  },
  spellMcp({ server, tool }) {
    if (server === '*') return tool === '*' ? EVERY_MCP_TOOL : `*__${tool}`;
    return `${server.replace(/[^\w*-]/g, '-').replace(/^(?=[^A-Za-z])/, 'mcp-')}__${tool}`;
  },
  parseMcp(name) {
    if (name === EVERY_MCP_TOOL || name === 'group:plugins') return { server: '*', tool: '*' };
    const at = name.indexOf('__');
    return at > 0 ? { server: name.slice(0, at), tool: name.slice(at + 2) } : undefined;
  },
};

/** Other tools that do the same, which a deny must name too. */
const SIDE_DOORS: Partial<Record<BuiltInTool, string[]>> = {
  write: ['apply_patch'],
  shell: ['code_execution', 'terminal'],
  'web-fetch': ['browser'],
  'web-search': ['x_search'],
};

export function namesOf(tool: Tool): string[] {
  if (typeof tool === 'string') return [...(TOOL_NAMES.builtIn[tool] ?? [])];
  return isMcp(tool) ? [TOOL_NAMES.spellMcp?.(tool) as string] : [];
}

export function namesToDeny(tool: Tool): string[] {
  return [...namesOf(tool), ...((typeof tool === 'string' && SIDE_DOORS[tool]) || [])];
}

/** The tools that the entries of a policy stand for, groups and patterns expanded. */
export function toolsIn(entries: readonly string[]): Tool[] {
  const isMain = (tool: Tool, name: string): boolean =>
    typeof tool !== 'string' || TOOL_NAMES.builtIn[tool]?.[0] === name;
  return entries.flatMap((entry) => {
    const builtIn = expandTool(entry);
    const names = builtIn.length > 0 ? builtIn : [normalTool(entry)];
    const tools = names.flatMap((name) => toolsNamed(name, TOOL_NAMES).filter((tool) => isMain(tool, name)));
    // A group is no list of wishes, so its members without a counterpart are not worth a report.
    const known = builtIn.length > 1 ? tools.filter((tool) => typeof tool === 'string') : tools;
    return entry.trim() === '*' ? [...known, { server: '*', tool: '*' }] : known;
  });
}

export function modelOf(reference: string): Model {
  const slash = reference.indexOf('/');
  return slash < 0
    ? { name: reference, isAlias: true }
    : { name: reference.slice(slash + 1), provider: reference.slice(0, slash).toLowerCase() };
}

/** OpenClaw needs the provider and a full name. */
export function spellModel({ name, provider, isAlias }: Model): string | undefined {
  return provider && !isAlias ? `${provider}/${name}` : undefined;
}
