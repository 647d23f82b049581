import { writeInstructions } from '../../../convert/instructions';
import type { Command, Hook, McpServer, ScopedRule, Setup, Skill, Subagent } from '../../../convert/model';
import type { Output } from '../../../convert/output';
import { descriptionFor, nameFor, pathFor, slug, writeSkill } from '../../../convert/skills';
import type { VariableSyntax } from '../../../convert/templates';
import { render } from '../../../convert/text';
import { type Access, accessOfAgent, grantOnly, spellTools } from '../../../convert/tools';
import { writeFrontmatterDocument } from '../../../syntax/frontmatter';
import { hookLoss, isToolEvent } from '../../shared/convert/hooks';
import { positiveGlobs, spellServer, staysOwn, writeImports } from '../../shared/convert/writing';
import { ruleDocument } from '../rule-document';
import { writeRules } from './permissions';
import { EVENTS, TOOL_NAMES } from './vocabulary';

const HOOKS = '.cursor/hooks.json';
const EDITOR_VARIABLES = ['workspaceFolder', 'userHome'];
const VARIABLES: VariableSyntax = {
  editorVariables: EDITOR_VARIABLES,
  variable: (name) => (EDITOR_VARIABLES.includes(name) ? `\${${name}}` : `\${env:${name}}`),
};

function writeRule(out: Output, rule: ScopedRule): void {
  if (out.leftInPlace(rule)) return;
  const globs = positiveGlobs(out, rule.globs) ?? [];
  const alwaysApply = !out.take(rule.onRequest) && globs.length === 0;
  const path = `.cursor/rules/${pathFor(out, rule)}.mdc`;
  const text = ruleDocument(
    { description: out.take(rule.description), globs, alwaysApply },
    render(out, rule.body, {}, path),
  );
  out.file(path, text);
}

function writePrompt(out: Output, item: Skill | Command): void {
  const { license, compatibility, metadata, manualOnly, globs } = item;
  if (out.leftInPlace(item, { honours: [license, compatibility, metadata, manualOnly, globs] })) return;
  // Cursor's own migration makes a command a skill that only the user starts.
  const keys = {
    paths: positiveGlobs(out, globs),
    'disable-model-invocation': out.take(manualOnly) ?? (item.type === 'command' || undefined),
  };
  writeSkill(out, item, '.cursor/skills', { keys });
}

function writeAgent(out: Output, agent: Subagent): void {
  const readonly = !accessOfAgent(agent).has('write');
  // Of two subagents with one name, the one in .cursor wins.
  if (!(readonly && slug(agent.name) === agent.name && out.overrides(agent)) && out.leftInPlace(agent)) return;
  const name = nameFor(out, agent);
  // A read-only subagent still runs commands that change nothing, as it does where the source only says "read-only".
  const gainsShell = !readonly || !(agent.readOnly || agent.mode?.value === 'plan') || agent.tools !== undefined;
  const granted: Access[] = [
    'read',
    'network',
    'mcp',
    ...(gainsShell ? (['shell'] as const) : []),
    ...(readonly ? [] : (['write'] as const)),
  ];
  grantOnly(out, agent, granted);
  const keys = {
    name,
    description: descriptionFor(out, agent),
    model: agent.model?.value.provider === 'cursor' ? out.take(agent.model)?.name : undefined,
    readonly: readonly || undefined,
    is_background: out.take(agent.background),
  };
  const path = `.cursor/agents/${name}.md`;
  out.file(path, writeFrontmatterDocument(keys, render(out, agent.body, {}, path)));
}

function writeHook(out: Output, hook: Hook): void {
  const event = EVENTS[hook.event];
  if (!event) return void out.drop('it has no such event');
  if (staysOwn(out, hook)) return;
  const matcher = spellTools(out, hook.tools, TOOL_NAMES, hookLoss(hook.event));
  if (matcher?.length === 0) return void out.drop('it fires for no tool there');
  if (!out.isSameRuntime && isToolEvent(hook.event)) {
    out.lose(
      'approximated',
      undefined,
      'Cursor gives this hook its own tool names, such as "Shell", and does not enforce an answer of "ask".',
    );
  }
  if (out.leftInPlace(hook, { honours: [hook.timeoutSeconds] })) return;
  out.set(HOOKS, ['version'], 1);
  out.add(HOOKS, ['hooks', event], {
    matcher: matcher?.join('|') ?? (out.isSameRuntime ? out.take(hook.matcher) : undefined),
    command: render(out, hook.command, { projectFolder: '.' }),
    timeout: out.take(hook.timeoutSeconds) || undefined,
    failClosed: out.take(hook.failsClosed),
  });
}

function writeServer(out: Output, server: McpServer): void {
  if (out.leftInPlace(server)) return;
  const entry = spellServer(out, server, VARIABLES);
  // Cursor documents `type` only for a program, and tells the two remote transports apart by itself.
  out.set(
    '.cursor/mcp.json',
    ['mcpServers', server.name],
    entry && { ...entry, type: entry.url ? undefined : entry.type },
  );
}

export function write(setup: Setup, out: Output): void {
  out.note("The output for Cursor is unverified: it follows Cursor's documentation, and Cursor was not run on it.");
  const staying = out.each(setup.instructions, (item) => {
    const isAgentsFile = item.origin.path.endsWith('/AGENTS.md');
    if (out.leftInPlace(item, { expands: !isAgentsFile })) return isAgentsFile ? undefined : item;
    writeInstructions(out, item, 'AGENTS.md');
    return undefined;
  });
  for (const item of staying) writeImports(out, item, 'AGENTS.md');
  out.each(setup.rules, (rule) => writeRule(out, rule));
  out.each([...setup.skills, ...setup.commands], (item) => writePrompt(out, item));
  out.each(setup.subagents, (agent) => writeAgent(out, agent));
  writeRules(out, setup.permissions);
  out.each(setup.hooks, (hook) => writeHook(out, hook));
  out.each(setup.mcpServers, (server) => writeServer(out, server));
}
