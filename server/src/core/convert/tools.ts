import { listOf, quote } from '../words';
import type { BuiltInTool, Field, McpTool, Subagent, Tool } from './model';
import type { Output } from './output';
import { mayShareText } from './wildcards';

/** What it means to be wider. Other tools only keep books or delegate. */
export type Access = 'read' | 'write' | 'shell' | 'network' | 'mcp';

const ACCESS: Record<BuiltInTool, Access | undefined> = {
  read: 'read',
  grep: 'read',
  glob: 'read',
  write: 'write',
  edit: 'write',
  shell: 'shell',
  'web-fetch': 'network',
  'web-search': 'network',
  agent: undefined,
  skill: undefined,
  todo: undefined,
  'ask-user': undefined,
};

const ACCESS_WORDS: Record<Access, string> = {
  read: 'read files',
  write: 'change files',
  shell: 'run commands',
  network: 'reach the network',
  mcp: 'call MCP tools',
};

const EVERY_MCP_TOOL: McpTool = { server: '*', tool: '*' };

/** One runtime's names for the neutral tools, for reading and for writing. */
export interface ToolNames {
  /** A name may stand under several tools. All of a tool's names are written. */
  builtIn: Partial<Record<BuiltInTool, readonly string[]>>;
  /** Undefined for a form that the runtime cannot spell, such as every server's tools. */
  spellMcp?(tool: McpTool): string | undefined;
  parseMcp?(name: string): McpTool | undefined;
}

export function isMcp(tool: Tool): tool is McpTool {
  return typeof tool !== 'string' && 'server' in tool;
}

export function accessOf(tool: Tool): Access | undefined {
  if (typeof tool === 'string') return ACCESS[tool];
  return isMcp(tool) ? 'mcp' : undefined;
}

/** For messages. */
export function toolLabel(tool: Tool): string {
  if (typeof tool === 'string') return tool;
  return isMcp(tool) ? `${tool.server}/${tool.tool}` : tool.foreign;
}

/** The tools that a runtime's name stands for. */
export function toolsNamed(name: string, names: ToolNames): Tool[] {
  const builtIn = (Object.keys(names.builtIn) as BuiltInTool[]).filter((tool) => names.builtIn[tool]?.includes(name));
  return builtIn.length > 0 ? builtIn : [names.parseMcp?.(name) ?? { foreign: name }];
}

function namesOf(tool: Tool, names: ToolNames): readonly string[] {
  if (typeof tool === 'string') return names.builtIn[tool] ?? [];
  const name = isMcp(tool) ? names.spellMcp?.(tool) : undefined;
  return name === undefined ? [] : [name];
}

export function toolsOverlap(a: Tool, b: Tool): boolean {
  if (isMcp(a) && isMcp(b)) return mayShareText(a.server, b.server) && mayShareText(a.tool, b.tool);
  return toolLabel(a) === toolLabel(b);
}

/** Takes a list of tools and gives the target's names. Tools that it lacks are reported as `kind`. */
export function spellTools(
  out: Output,
  field: Field<Tool[]> | undefined,
  names: ToolNames,
  kind: 'narrowed' | 'dropped' | 'unenforced' = 'narrowed',
): string[] | undefined {
  const tools = out.take(field);
  if (!tools) return undefined;
  const spell = (tool: Tool): readonly string[] =>
    typeof tool !== 'string' && 'foreign' in tool && out.isSameRuntime ? [tool.foreign] : namesOf(tool, names);
  const lacking = tools.filter((tool) => spell(tool).length === 0).map((tool) => quote(toolLabel(tool)));
  if (lacking.length > 0)
    out.lose(kind, field, `${out.target.name} has no name for the tool ${listOf([...new Set(lacking)])}.`);
  return [...new Set(tools.flatMap(spell))];
}

/** All that a subagent may use, with `deniedTools` and `readOnly` applied. Undefined if nothing limits it. */
export function effectiveTools(agent: Subagent): Tool[] | undefined {
  const denied: Tool[] = [...(agent.deniedTools?.value ?? [])];
  if (agent.readOnly || agent.mode?.value === 'plan') denied.push('write', 'edit', 'shell');
  if (!agent.tools && denied.length === 0) return undefined;
  const tools = agent.tools?.value ?? [...(Object.keys(ACCESS) as BuiltInTool[]), EVERY_MCP_TOOL];
  return tools.filter((tool) => !denied.some((each) => toolsOverlap(each, tool)));
}

function accessIn(tools: readonly Tool[]): Set<Access> {
  return new Set(tools.flatMap((tool) => accessOf(tool) ?? []));
}

/** What a subagent can do in the source. */
export function accessOfAgent(agent: Subagent): Set<Access> {
  const tools = effectiveTools(agent);
  if (!tools) return new Set(Object.keys(ACCESS_WORDS) as Access[]);
  return accessIn(tools);
}

function takeLimits(out: Output, agent: Subagent): Field<unknown> | undefined {
  const limits = [
    agent.tools,
    agent.deniedTools,
    agent.readOnly,
    agent.mode?.value === 'plan' ? agent.mode : undefined,
  ];
  for (const limit of limits) out.take<unknown>(limit);
  return limits.find(Boolean);
}

function inWords(access: readonly Access[]): string {
  const words = access.map((each) => ACCESS_WORDS[each]);
  return listOf(words, 'and');
}

function widenBy(out: Output, limit: Field<unknown>, had: ReadonlySet<Access>, has: Iterable<Access>): void {
  const gained = [...has].filter((each) => !had.has(each));
  if (gained.length > 0) out.widen(limit, `in ${out.target.name} it could also ${inWords(gained)}`);
}

/**
 * For a target with an allowlist: the names of exactly the subagent's tools, or undefined if it has all. Takes `tools`,
 * `deniedTools`, `readOnly` and a `plan` mode. The list may be empty, which some runtimes read as all tools.
 */
export function toolList(out: Output, agent: Subagent, names: ToolNames): string[] | undefined {
  const tools = effectiveTools(agent);
  const limit = takeLimits(out, agent);
  if (!tools || !limit) return undefined;
  if (!agent.tools || agent.readOnly || agent.mode?.value === 'plan') {
    out.lose(
      'narrowed',
      limit,
      `In ${out.target.name} this limit becomes a list of the tools that remain, so any other tool is lost.`,
    );
  }
  const listed = agent.tools ? tools : tools.filter((tool) => namesOf(tool, names).length > 0);
  const spelt = spellTools(out, limit.with(listed), names) ?? [];
  widenBy(out, limit, accessIn(tools), accessIn(spelt.flatMap((name) => toolsNamed(name, names))));
  return spelt;
}

/**
 * For a target without an allowlist: `granted` is all that the subagent can do there, once the writer has set what
 * switches there are (see `accessOfAgent`). Takes the same fields as `toolList`, and widens by whatever is gained.
 */
export function grantOnly(out: Output, agent: Subagent, granted: readonly Access[]): void {
  const tools = effectiveTools(agent);
  const limit = takeLimits(out, agent);
  if (!tools || !limit) return;
  const had = accessIn(tools.filter((tool) => !isMcp(tool) || (tool.server === '*' && tool.tool === '*')));
  widenBy(out, limit, had, granted);
  const isNarrower = [...accessIn(tools)].some((each) => !granted.includes(each));
  const message = `${out.target.name} has no list of tools for a subagent; it can ${inWords(granted) || 'use none'}.`;
  out.lose(isNarrower ? 'narrowed' : 'approximated', limit, message);
}
