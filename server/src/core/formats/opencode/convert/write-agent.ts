import type { Field, Model, Subagent, Tool } from '../../../convert/model';
import type { Output } from '../../../convert/output';
import { descriptionFor, nameFor } from '../../../convert/skills';
import { render } from '../../../convert/text';
import { effectiveTools, isMcp, toolLabel, toolList } from '../../../convert/tools';
import { writeFrontmatterDocument } from '../../../syntax/frontmatter';
import { quote } from '../../../words';
import { type Action, covers, type Permission } from '../permissions';
import { ASKED_ELSEWHERE, ENV_FILES, KEYS, mcpKey, toolNames } from './vocabulary';
import { permissionValue, translateRules } from './write-permissions';

const COLOUR = /^(?:#[\da-fA-F]{6}|primary|secondary|accent|success|warning|error|info)$/;

const whole = (tool: string, action: Action): Permission => ({ tool, pattern: '*', action });

/** OpenCode needs the provider and the full id, which an alias does not give. */
export function modelId(out: Output, field: Field<Model> | undefined): string | undefined {
  const { name, provider, isAlias } = field?.value ?? {};
  if (!provider || isAlias || provider === 'cursor' || !/^[\w./:@-]+$/.test(name ?? '')) return undefined;
  out.take(field);
  return `${provider}/${name}`;
}

/** An agent's rules come last, so a tool that it keeps needs every rule of the session again. */
export function regrant(key: string, session: readonly Permission[], unlisted: Action): Permission[] {
  const isAsked = ASKED_ELSEWHERE.includes(key) || key.includes('_');
  const builtIn =
    key === 'read' ? Object.entries(ENV_FILES).map(([pattern, action]) => ({ tool: key, pattern, action })) : [];
  const repeated = session.flatMap((rule) => {
    if (covers(rule.tool, key)) return { ...rule, tool: key };
    return covers(key, rule.tool) ? rule : [];
  });
  return [whole(key, isAsked ? unlisted : 'allow'), ...builtIn, ...repeated];
}

function denials(out: Output, agent: Subagent): Permission[] {
  const isReadOnly = out.take(agent.readOnly) || (agent.mode?.value === 'plan' && out.take(agent.mode));
  const tools: Tool[] = [...(out.take(agent.deniedTools) ?? []), ...(isReadOnly ? (['edit', 'shell'] as const) : [])];
  if (isReadOnly)
    out.lose(
      'narrowed',
      agent.readOnly ?? agent.mode,
      'OpenCode cannot tell which commands only read, so this agent runs none.',
    );
  else if (tools.includes('write') !== tools.includes('edit')) {
    out.lose(
      'narrowed',
      agent.deniedTools,
      'OpenCode has one permission for creating and changing files, so this agent does neither.',
    );
  }
  return tools.flatMap((tool) => {
    const builtIn = typeof tool === 'string' ? KEYS[tool] : undefined;
    const key = isMcp(tool) ? mcpKey(tool) : builtIn;
    if (!key) out.lose('dropped', agent.deniedTools, `OpenCode has no tool ${quote(toolLabel(tool))} to deny.`);
    return key ? whole(key, 'deny') : [];
  });
}

function rulesFor(out: Output, agent: Subagent, session: readonly Permission[]): Permission[] {
  const unlisted = agent.mode?.value === 'deny-unlisted' && agent.tools && out.take(agent.mode) ? 'deny' : 'ask';
  const deniesAllMcp = agent.deniedTools?.value.some((tool) => isMcp(tool) && !mcpKey(tool));
  const keys = agent.tools || deniesAllMcp ? toolList(out, agent, toolNames()) : undefined;
  const own = translateRules(out, agent.permissions?.value ?? []).filter(
    ({ tool }) => !keys || keys.some((key) => covers(key, tool)),
  );
  if (agent.permissions?.value.every((rule) => rule.decision === 'allow' || out.enforces(rule)))
    out.take(agent.permissions);
  const ownTools = [...new Set(own.map(({ tool }) => tool))];
  const guards = session.filter(
    (rule) =>
      rule.action === 'deny' &&
      ownTools.some((tool) => covers(rule.tool, tool) || covers(tool, rule.tool)) &&
      rule.tool !== '*',
  );
  if (!keys) return [...own, ...guards, ...denials(out, agent)];
  out.note(
    "An OpenCode agent with a list of tools repeats the project's rules, and overrides those in your own configuration.",
  );
  const tools = effectiveTools(agent) ?? [];
  if (tools.includes('write') !== tools.includes('edit')) {
    out.lose('approximated', agent.tools, 'In OpenCode this agent can both create files and change them.');
  }
  const granted = [...keys, 'external_directory'].flatMap((key) => regrant(key, session, unlisted));
  const strict = granted.map(
    (rule) => (unlisted === 'deny' && rule.action === 'ask' ? { ...rule, action: unlisted } : rule) as Permission,
  );
  return [whole('*', 'deny'), ...strict, ...own, ...guards];
}

export function writeAgent(out: Output, agent: Subagent, session: readonly Permission[]): void {
  if (out.leftInPlace(agent)) return;
  const name = nameFor(out, agent);
  const rules = rulesFor(out, agent, session);
  const { maxTurns, color } = agent;
  const keys = {
    description: descriptionFor(out, agent),
    mode: 'subagent',
    model: modelId(out, agent.model),
    temperature: out.take(agent.temperature),
    steps: maxTurns && Number.isInteger(maxTurns.value) && maxTurns.value > 0 ? out.take(maxTurns) : undefined,
    color: color && COLOUR.test(color.value) ? out.take(color) : undefined,
    permission: rules.length > 0 ? permissionValue(rules) : undefined,
  };
  const path = `.opencode/agents/${name}.md`;
  out.file(path, writeFrontmatterDocument(keys, render(out, agent.body, {}, path)));
}
