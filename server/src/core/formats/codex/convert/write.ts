import { sharedTexts } from '../../../convert/changes';
import { writeInstructions } from '../../../convert/instructions';
import type { Command, Hook, McpServer, Setup, Skill, Subagent } from '../../../convert/model';
import type { Output } from '../../../convert/output';
import { descriptionFor, writeSkill } from '../../../convert/skills';
import { render } from '../../../convert/text';
import { type Access, accessOfAgent, grantOnly } from '../../../convert/tools';
import { applyEdits } from '../../../text';
import { count, quote } from '../../../words';
import { isToolEvent } from '../../shared/convert/hooks';
import { codeOf, matcherChoices } from '../../shared/convert/nested-hooks';
import { agentName } from '../../shared/convert/writing';
import { tomlWithText } from '../../shared/toml-text';
import { longestTimeout } from '../hook-time';
import { CONFIG, DEFAULT_BUDGET, INSTRUCTIONS, REPOSITORY_ROOT } from '../settings';
import { MANUAL_POLICY, manualEdit, SKILL_METADATA } from '../skill-policy';
import { type ServerTable, serverTable } from './servers';
import { HOOKS } from './vocabulary';
import { writeGuards } from './write-permissions';

const EFFORTS = ['minimal', 'low', 'medium', 'high', 'xhigh'];

/** Codex cuts instructions at its budget without a word to the model, so the budget grows to fit. */
function fitBudget(out: Output): void {
  const bytes = [...sharedTexts(out).values()].reduce((sum, text) => sum + Buffer.byteLength(text) + 2, 0);
  const budget =
    (out.existing(CONFIG) as { project_doc_max_bytes?: number } | undefined)?.project_doc_max_bytes ?? DEFAULT_BUDGET;
  if (bytes <= budget) return;
  const raised = 2 ** Math.ceil(Math.log2(bytes + 100));
  out.set(CONFIG, ['project_doc_max_bytes'], raised);
  out.note(`The instructions exceed Codex's budget, so project_doc_max_bytes is raised to ${count(raised, 'byte')}.`);
}

function writeOwnSkill(out: Output, item: Skill | Command): void {
  const bundled = item.type === 'skill' ? item.files.find(({ path }) => path === SKILL_METADATA) : undefined;
  const document = bundled && out.project.files.document(bundled.source);
  const edit = document && item.manualOnly && manualEdit(document);
  const policy = document ? edit && applyEdits(document.text, [edit]) : MANUAL_POLICY;
  const isManualAlready = document !== undefined && policy === document.text;
  if (
    out.leftInPlace(item, {
      honours: [item.license, item.compatibility, item.metadata, isManualAlready ? item.manualOnly : undefined],
    })
  )
    return;
  const rewrites = item.manualOnly !== undefined && policy !== undefined;
  const rest =
    rewrites && item.type === 'skill' ? { ...item, files: item.files.filter((each) => each !== bundled) } : item;
  const folder = writeSkill(out, rest, '.agents/skills');
  if (rewrites && out.take(item.manualOnly)) out.file(`${folder}/${SKILL_METADATA}`, policy);
}

function writeSubagent(out: Output, agent: Subagent): void {
  if (out.leftInPlace(agent)) return;
  const name = agentName(out, agent);
  const description = descriptionFor(out, agent);
  const access = accessOfAgent(agent);
  // The shell is the only tool that can be taken away, and reading needs it.
  const needsShell = access.has('shell') || access.has('read');
  grantOnly(out, agent, [...(needsShell ? (['read', 'shell'] as Access[]) : []), 'write', 'network', 'mcp']);
  const { provider, name: model = '' } = agent.model?.value ?? {};
  const runsModel =
    provider === 'openai' || (provider === undefined && (out.isSameRuntime || /^(?:gpt-|o\d|codex)/.test(model)));
  const values = {
    name,
    description,
    model: runsModel ? out.take(agent.model)?.name : undefined,
    model_reasoning_effort: EFFORTS.includes(agent.effort?.value ?? '') ? out.take(agent.effort) : undefined,
  };
  const body = render(out, agent.body).trim() || description;
  const tables = needsShell ? {} : { features: { shell_tool: false } };
  out.file(`.codex/agents/${name}.toml`, tomlWithText(values, 'developer_instructions', `${body}\n`, tables));
}

function writeHook(out: Output, hook: Hook): void {
  const event = HOOKS.events[hook.event];
  if (out.leftInPlace(hook)) return;
  const choices = event && matcherChoices(out, hook, HOOKS.tools);
  if (!event || choices?.length === 0) {
    out.drop(event ? 'it fires for no tool there' : 'it has no such event');
    return;
  }
  const command = render(out, hook.command, { projectFolder: REPOSITORY_ROOT });
  const isForeign = !out.isSameRuntime;
  if (
    isForeign &&
    isToolEvent(hook.event) &&
    (choices?.includes('apply_patch') ?? codeOf(out, hook, command).includes('file_path'))
  ) {
    const kind = hook.event === 'before-tool' ? 'unenforced' : 'approximated';
    out.lose(
      kind,
      undefined,
      'Codex gives this hook each edit as one patch, with no "file_path", so a check of paths sees nothing.',
    );
  } else if (isForeign && /_PROJECT_DIR/.test(codeOf(out, hook, ''))) {
    out.lose(
      'approximated',
      undefined,
      "Codex sets no variable for the project's folder, and this hook's script reads one.",
    );
  } else if (isForeign)
    out.lose(
      'approximated',
      undefined,
      'Codex gives this hook its own input fields, and runs it only once you approve it.',
    );
  const wanted = out.take(hook.timeoutSeconds);
  const seconds = wanted && Math.min(wanted, longestTimeout(event) ?? wanted);
  if (seconds !== wanted) out.lose('approximated', undefined, `Codex gives ${event} hooks at most ${seconds} seconds.`);
  const handler = {
    type: 'command',
    command,
    timeout: seconds ? Math.ceil(seconds) : undefined,
    statusMessage: out.take(hook.statusMessage),
    async: out.take(hook.background),
  };
  const matcher = choices ? choices.join('|') : out.take(hook.matcher);
  out.add('.codex/hooks.json', ['hooks', event], { matcher, hooks: [handler] });
}

function serverTables(out: Output, servers: readonly McpServer[]): Map<string, ServerTable> {
  const names = new Set(servers.map(({ name }) => name));
  const tables = out.each(servers, (server) => {
    if (out.leftInPlace(server)) return undefined;
    const name = server.name.replace(/[^\w-]/g, '_');
    if (name !== server.name && names.has(name)) return out.drop(`another server is named ${quote(name)} there`);
    names.add(name);
    const table = serverTable(out, server);
    if (table && name !== server.name)
      out.lose('approximated', undefined, `In Codex, this server is named ${quote(name)}.`);
    return table && ([name, table] as const);
  });
  return new Map(tables);
}

export function write(setup: Setup, out: Output): void {
  out.each(
    [...setup.instructions, ...setup.rules],
    (item) => out.leftInPlace(item) || writeInstructions(out, item, INSTRUCTIONS),
  );
  fitBudget(out);
  out.each([...setup.skills, ...setup.commands], (item) => writeOwnSkill(out, item));
  if (setup.skills.length + setup.commands.length > 0) {
    out.note('By default Codex shows the model only the name of each skill, and not its description.');
  }
  out.each(setup.subagents, (agent) => writeSubagent(out, agent));
  out.each(setup.hooks, (hook) => writeHook(out, hook));
  const servers = serverTables(out, setup.mcpServers);
  writeGuards(out, setup, servers);
  for (const [name, table] of servers) out.set(CONFIG, ['mcp_servers', name], table);
  if (out.writes.some(({ path }) => path.startsWith(out.absolute('.codex')))) {
    out.note("Codex applies a project's settings, rules, agents and hooks only once you trust the project.");
  }
}
