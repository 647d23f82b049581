import { sharedTexts } from '../../../convert/changes';
import { writeFlatInstructions, writeKnowledge } from '../../../convert/instructions';
import type {
  DefaultMode,
  Instructions,
  McpServer,
  Permission,
  Setup,
  Subagent,
  Template,
} from '../../../convert/model';
import type { Output } from '../../../convert/output';
import { writePermissions } from '../../../convert/permissions';
import { nameFor } from '../../../convert/skills';
import { spellTemplate, spellTemplates, type VariableSyntax } from '../../../convert/templates';
import { render } from '../../../convert/text';
import { toolList } from '../../../convert/tools';
import { basename, dirname, relative } from '../../../paths';
import { count } from '../../../words';
import { CONFIG_FILE, STATE_FOLDER } from '../folders';
import { DEFAULT_LIMITS } from '../workspace/files';
import { writeJob } from './jobs';
import { writePrompt } from './skills';
import { namesToDeny, spellModel, TOOL_NAMES } from './vocabulary';

const FILES: Record<Instructions['purpose'], string> = {
  project: 'AGENTS.md',
  persona: 'SOUL.md',
  identity: 'IDENTITY.md',
  user: 'USER.md',
  memory: 'MEMORY.md',
};

const MAIN_AGENT = 'main';
const VARIABLES: VariableSyntax = { variable: (name) => `\${${name}}` };

function askBeforeCommands(out: Output): void {
  out.set(CONFIG_FILE, ['tools', 'exec', 'mode'], 'ask');
}

function deny(out: Output, names: readonly string[]): void {
  out.add(CONFIG_FILE, ['tools', 'deny'], ...names);
}

/** OpenClaw's policy names whole tools, and only its shell can ask. */
function writeRule(out: Output, rule: Permission): true | undefined {
  if (out.leftInPlace(rule)) return true;
  const { decision, tool, pattern } = rule;
  const names = namesToDeny(tool);
  if (decision === 'allow') {
    return out.drop(
      tool === 'shell' ? 'it keeps approved commands in its own database' : 'it asks for no approval but for commands',
    );
  }
  if (tool === 'shell' && (pattern || decision === 'ask')) {
    askBeforeCommands(out);
    if (decision === 'deny')
      out.lose('unenforced', undefined, 'OpenClaw cannot deny single commands; it asks before each new one instead.');
    else out.lose('approximated', undefined, 'OpenClaw asks before each new command.');
    return true;
  }
  if (pattern || names.length === 0)
    return out.drop(pattern ? 'its policy names only whole tools' : 'it has no such tool');
  deny(out, names);
  if (decision === 'ask') out.lose('narrowed', undefined, 'OpenClaw cannot ask before this tool, so it is denied.');
  return true;
}

function writeMode(out: Output, { mode }: DefaultMode): void {
  if (mode === 'allow-all') {
    out.drop('a conversion never switches approvals off');
    return;
  }
  if (mode === 'plan' || mode === 'deny-unlisted') {
    const tools = [
      'write',
      'edit',
      'shell',
      ...(mode === 'plan' ? [] : (['web-fetch', 'web-search', { server: '*', tool: '*' }] as const)),
    ] as const;
    deny(out, tools.flatMap(namesToDeny));
    out.lose('narrowed', undefined, 'OpenClaw has no such mode, so the tools that it would hold back are denied.');
    return;
  }
  askBeforeCommands(out);
  out.lose('approximated', undefined, 'OpenClaw asks only before commands, not before edits or the web.');
}

function writeServer(out: Output, server: McpServer): void {
  if (out.leftInPlace(server)) return;
  const { transport, origin } = server;
  const spell = (template: Template): string => spellTemplate(out, template, VARIABLES, origin);
  if (transport.type === 'ws') {
    out.drop('it has no WebSocket transport');
    return;
  }
  const [include, exclude, seconds] = [
    out.take(server.onlyTools),
    out.take(server.deniedTools),
    out.take(server.timeoutSeconds),
  ];
  out.set(CONFIG_FILE, ['mcp', 'servers', server.name], {
    ...(transport.type === 'stdio'
      ? {
          command: spell(transport.command),
          args: transport.args.map(spell),
          env: spellTemplates(out, server.env, VARIABLES),
          cwd: out.take(server.cwd),
        }
      : {
          url: spell(transport.url),
          transport: transport.type === 'http' ? 'streamable-http' : 'sse',
          headers: spellTemplates(out, server.headers, VARIABLES),
        }),
    requestTimeoutMs: seconds && Math.ceil(seconds * 1000),
    // An empty list to include would filter nothing.
    enabled: out.take(server.disabled) || include?.length === 0 ? false : undefined,
    toolFilter: include || exclude ? { include, exclude } : undefined,
  });
}

/** A subagent becomes an agent with a workspace of its own, which the main one may start. */
function writeAgent(out: Output, agent: Subagent, home: string): string | undefined {
  if (out.leftInPlace(agent)) return undefined;
  const name = nameFor(out, agent);
  if (name === MAIN_AGENT) return out.drop('its main agent has that name');
  const workspace = `${STATE_FOLDER}/workspace-${name}`;
  const allow = toolList(out, agent, TOOL_NAMES);
  const model = agent.model && spellModel(agent.model.value);
  if (model) out.take(agent.model);
  const path = `${workspace}/AGENTS.md`;
  out.file(path, `${render(out, agent.body, {}, path).trim()}\n`);
  out.set(CONFIG_FILE, ['agents', 'entries', name], {
    name: out.take(agent.displayName),
    description: agent.description || undefined,
    workspace: home + workspace,
    cwd: home ? undefined : '.',
    model,
    // An empty list would allow every tool.
    tools: allow && (allow.length > 0 ? { allow } : { deny: ['*'] }),
  });
  return name;
}

function writeRoster(out: Output, names: readonly string[], workspace: string): void {
  out.set(CONFIG_FILE, ['agents', 'ownership'], 'explicit');
  out.set(CONFIG_FILE, ['agents', 'defaults', 'systemAgent', 'agentId'], MAIN_AGENT);
  out.set(CONFIG_FILE, ['agents', 'entries', MAIN_AGENT, 'workspace'], workspace);
  out.add(CONFIG_FILE, ['agents', 'entries', MAIN_AGENT, 'subagents', 'allowAgents'], ...names);
}

/** OpenClaw silently stops loading skills at these numbers. */
const SKILL_LIMITS = { maxSkillsLoadedPerSource: 200, maxCandidatesPerRoot: 300 };

function raiseSkillLimits(out: Output): void {
  const skills = out.writes.filter(({ type, path }) => type === 'file' && path.endsWith('/SKILL.md')).length;
  const exceeded = Object.entries(SKILL_LIMITS).filter(([, limit]) => skills > limit);
  // A round number leaves room, so that one more skill is no conflict with the last run.
  for (const [key] of exceeded) out.set(CONFIG_FILE, ['skills', 'limits', key], Math.ceil(skills / 1000) * 1000);
  if (exceeded.length > 0)
    out.note(
      `OpenClaw loads only ${SKILL_LIMITS.maxSkillsLoadedPerSource} skills by default, so ${CONFIG_FILE} raises that limit.`,
    );
}

/** The length of each workspace file that was written, by its path. */
function workspaceLengths(out: Output): [path: string, length: number][] {
  const ofAgents = out.writes.flatMap((each): [string, string | Uint8Array][] =>
    each.type === 'file' && each.path.endsWith(`/${FILES.project}`) && !each.path.includes('/skills/')
      ? [[each.path, each.content]]
      : [],
  );
  return [...sharedTexts(out), ...ofAgents].map(([path, text]) => [path, text.length]);
}

function raiseLimit(out: Output, key: string, usual: number, needed: number): void {
  const config = out.existing(CONFIG_FILE) as { agents?: { defaults?: Record<string, number> } } | undefined;
  if (needed <= (config?.agents?.defaults?.[key] ?? usual)) return;
  // A round number leaves room, so that a little more text is no conflict with the last run.
  const raised = usual * 2 ** Math.max(0, Math.ceil(Math.log2(needed / usual)));
  out.set(CONFIG_FILE, ['agents', 'defaults', key], raised);
  out.note(`The instructions exceed OpenClaw's limit, so ${key} is raised to ${count(raised, 'character')}.`);
}

/** OpenClaw cuts long workspace files, so the limits grow to fit. That of the file about the user is fixed. */
function fitLimits(out: Output): void {
  const totals = new Map<string, number>();
  let longest = 0;
  for (const [path, length] of workspaceLengths(out)) {
    const sent = basename(path) === FILES.user ? Math.min(length, DEFAULT_LIMITS.user) : length;
    longest = Math.max(longest, sent);
    totals.set(dirname(path), (totals.get(dirname(path)) ?? 0) + sent);
    if (sent === length) continue;
    const message = `OpenClaw cuts ${relative(out.root, path)} to ${count(sent, 'character')}, so the model misses part of it.`;
    out.lose('approximated', undefined, message);
  }
  raiseLimit(out, 'bootstrapMaxChars', DEFAULT_LIMITS.file, longest);
  raiseLimit(out, 'bootstrapTotalMaxChars', DEFAULT_LIMITS.total, Math.max(0, ...totals.values()));
}

export function write(setup: Setup, out: Output): void {
  const home = out.root === out.project.host.home ? '~/' : '';
  const workspace = home ? `${STATE_FOLDER}/workspace/` : '';
  out.each([...setup.instructions, ...setup.rules], (item) => {
    if (out.isSameRuntime && out.isInPlace) out.leftInPlace(item);
    else if (item.type === 'rule' || item.purpose === 'project')
      writeFlatInstructions(out, item, workspace + FILES.project);
    else out.section(workspace + FILES[item.purpose], render(out, item.body).trim());
  });
  out.each([...setup.skills, ...setup.commands], (item) => writePrompt(out, item, `${workspace}skills`));
  writeKnowledge(out, setup.knowledge, `./${workspace}`);
  const agents = out.each(setup.subagents, (agent) => writeAgent(out, agent, home));
  if (agents.length > 0) writeRoster(out, agents, home ? home + workspace.slice(0, -1) : '.');
  writePermissions(out, setup.permissions, (rule) => writeRule(out, rule));
  out.each(setup.modes, (mode) => writeMode(out, mode));
  out.each(setup.mcpServers, (server) => writeServer(out, server));
  out.each(setup.jobs, (job) => writeJob(out, job));
  if (out.isSameRuntime) return;
  fitLimits(out);
  raiseSkillLimits(out);
  out.note('By default OpenClaw uses every tool, the shell included, without asking.');
  if (!home && out.writes.some(({ path }) => path === out.absolute(CONFIG_FILE))) {
    out.note(
      `Limits, agents and servers hold only when OpenClaw starts in this folder with OPENCLAW_CONFIG_PATH set to ${CONFIG_FILE}.`,
    );
  }
}
