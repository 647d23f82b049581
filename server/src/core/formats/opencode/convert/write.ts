import { writeInstructions } from '../../../convert/instructions';
import type {
  Command,
  Instructions,
  McpServer,
  ScopedRule,
  Setup,
  Skill,
  Template,
  ToolUse,
} from '../../../convert/model';
import type { Output } from '../../../convert/output';
import { pathFor, slug, writeSkill } from '../../../convert/skills';
import { spellTemplate, spellTemplates, type VariableSyntax } from '../../../convert/templates';
import { asWritten, render, type Spelling } from '../../../convert/text';
import { basename } from '../../../paths';
import { writeFrontmatterDocument } from '../../../syntax/frontmatter';
import { stringAt } from '../../../syntax/tree';
import { quote } from '../../../words';
import { ruleAsSkill } from '../../shared/convert/writing';
import { CONFIG_NAMES, covers, type Permission } from '../permissions';
import { mergePermissions } from './merge-permissions';
import { commandWildcards } from './patterns';
import { mcpKey } from './vocabulary';
import { modelId, writeAgent } from './write-agent';
import { defaultsFor, SUBSTITUTION, translateRules } from './write-permissions';

const SKILLS = '.opencode/skills';
const VARIABLES: VariableSyntax = { variable: (name) => `{env:${name}}` };

const isPlain = ({ body }: Instructions | ScopedRule): boolean => body.every((part) => typeof part === 'string');

/** One `AGENTS.md` hides every `CLAUDE.md` on its path, so either all of those stay or none does. */
function writeMemory(out: Output, items: readonly Instructions[]): void {
  const isFallback = (item: Instructions): boolean =>
    item.origin.path === out.absolute(`${item.folder}/CLAUDE.md`) &&
    isPlain(item) &&
    !out.exists(`${item.folder}/AGENTS.md`);
  const keepsFallbacks = items.every(isFallback) && !out.exists('AGENTS.md');
  out.each(items, (item) => {
    const mayStay = keepsFallbacks || basename(item.origin.path) === 'AGENTS.md';
    if (!mayStay || !out.leftInPlace(item)) writeInstructions(out, item, 'AGENTS.md');
  });
}

/** OpenCode runs whatever follows a `!` in backticks, with no permission check and no way to escape it. */
function defuser(out: Output): Spelling['literal'] {
  return (text) => {
    if (!text.includes('!`')) return text;
    out.lose(
      'approximated',
      undefined,
      'OpenCode would run what follows "!`" as a command, so a space is put after the "!".',
    );
    return text.replaceAll('!`', '! `');
  };
}

/** Returns the name to hide from the model, if any. */
function writeOneSkill(out: Output, skill: Skill): string | undefined {
  const { license, compatibility, metadata, manualOnly, origin } = skill;
  const stays = out.leftInPlace(skill, { honours: [license, compatibility, metadata] });
  if (!stays) writeSkill(out, skill, SKILLS, { spelling: { literal: defuser(out) } });
  const declared = stays
    ? stringAt(out.project.agentFile(origin.path, 'opencode/guest-skill')?.data.root, 'name')
    : undefined;
  return out.take(manualOnly) && (declared ?? (stays ? skill.name : slug(skill.name)));
}

/** Returns the name of a skill to hide from the model, if any. */
function writeRule(out: Output, rule: ScopedRule, config: string): string | undefined {
  const skill = ruleAsSkill(out, rule);
  if (skill) {
    writeOneSkill(out, skill);
    return rule.description ? undefined : slug(rule.name);
  }
  if (out.isInPlace && out.isSameRuntime) return undefined;
  if (asWritten(rule.body).trim() === '') return out.drop('it holds no text');
  const own = out.source.relative(rule.origin.path);
  const canStay =
    out.isInPlace &&
    /^[^*?[{]+$/.test(own) &&
    !rule.globs &&
    isPlain(rule) &&
    !out.project.files.document(rule.origin.path)?.text.startsWith('---');
  const path = canStay ? own : `.opencode/rules/${pathFor(out, rule)}.md`;
  if (canStay) out.inPlace.add(rule.origin.path);
  else writeInstructions(out, rule, path);
  out.add(config, ['instructions'], path);
  return undefined;
}

/** Whether the source runs the command without asking too. Anything but one simple command is not trusted to match. */
function isApproved(command: string, approved: readonly ToolUse[]): boolean {
  return approved.some(({ tool, pattern }) => {
    if (tool !== 'shell') return false;
    if (pattern?.type !== 'command') return true;
    const { texts, matchesMore } = commandWildcards(pattern);
    return !matchesMore && !/[;&|<>$\n]/.test(command) && texts.some((text) => covers(text, command));
  });
}

function reportPositions(out: Output, { body }: Command): void {
  const positions = body.flatMap((part) => (typeof part !== 'string' && part.type === 'argument' ? part : []));
  const [last] = positions.sort((a, b) => b.index - a.index);
  if (last && !last.isRest)
    out.lose('approximated', last.origin, `In OpenCode ${quote(last.written)} takes all remaining words.`);
  const literal = body.flatMap((part) =>
    typeof part === 'string' ? (/\$(?:\d+|ARGUMENTS)/.exec(part)?.[0] ?? []) : [],
  )[0];
  if (literal)
    out.lose(
      'approximated',
      undefined,
      `OpenCode has no escape for ${quote(literal)}, and replaces it with an argument.`,
    );
}

/** OpenCode's name for the subagent that a command runs in, if it has that one. */
function agentFor(out: Output, named: string | undefined): string | undefined {
  if (named && out.source.itemNamed('subagent', named)) return slug(named);
  if (named?.toLowerCase() === 'explore') return 'explore';
  return out.isSameRuntime ? named : undefined;
}

function writeCommand(out: Output, command: Command): void {
  if (out.leftInPlace(command)) return;
  const isOwn = out.isSameRuntime;
  const named = command.runsIn?.value;
  const agent = agentFor(out, named);
  const isSubtask = (named === '' || agent) && out.take(command.runsIn) !== undefined;
  // Only the user starts a command.
  out.take(command.manualOnly);
  reportPositions(out, command);
  const file = `.opencode/commands/${pathFor(out, command)}.md`;
  const spelling: Spelling = {
    literal: defuser(out),
    arguments: '$ARGUMENTS',
    argument: ({ index }) => `$${index + 1}`,
    shell: (line) =>
      !line.includes('`') && (isOwn || isApproved(line, command.approvedTools?.value ?? []))
        ? `!\`${line}\``
        : undefined,
    file: (path) => (/\s/.test(path) ? undefined : `@${path}`),
  };
  const keys = {
    description: command.description || undefined,
    agent: agent || undefined,
    subtask: isSubtask || undefined,
    model: modelId(out, command.model),
  };
  out.file(file, writeFrontmatterDocument(keys, render(out, command.body, spelling, file)));
}

interface WrittenServer {
  name: string;
  rules: Permission[];
}

function writeServer(out: Output, server: McpServer, config: string): WrittenServer | undefined {
  if (out.leftInPlace(server)) return undefined;
  const { name, transport, env, headers } = server;
  if (transport.type === 'ws') return out.drop('it has no WebSocket transport');
  if (SUBSTITUTION.test(JSON.stringify([transport, env?.value, headers?.value])))
    return out.drop('it would fill in a part of the entry');
  const spell = (value: Template): string => spellTemplate(out, value, VARIABLES);
  const entry =
    transport.type === 'stdio'
      ? {
          type: 'local',
          command: [transport.command, ...transport.args].map(spell),
          cwd: out.take(server.cwd),
          environment: spellTemplates(out, env, VARIABLES),
        }
      : { type: 'remote', url: spell(transport.url), headers: spellTemplates(out, headers, VARIABLES) };
  const seconds = out.take(server.timeoutSeconds);
  out.set(config, ['mcp', name], {
    ...entry,
    enabled: out.take(server.disabled) && false,
    timeout: seconds ? Math.ceil(seconds * 1000) : undefined,
  });
  const rule = (tool: string, action: Permission['action']): Permission => ({
    tool: mcpKey({ server: name, tool }) ?? name,
    pattern: '*',
    action,
  });
  const only = out.take(server.onlyTools);
  const listed = only ? [rule('*', 'deny'), ...only.map((tool) => rule(tool, 'ask'))] : [];
  return { name, rules: [...listed, ...(out.take(server.deniedTools) ?? []).map((tool) => rule(tool, 'deny'))] };
}

export function write(setup: Setup, out: Output): void {
  const names = [...CONFIG_NAMES, ...CONFIG_NAMES.map((name) => `.opencode/${name}`)];
  const config = names.findLast((name) => out.exists(name)) ?? 'opencode.json';
  writeMemory(out, setup.instructions);
  const hidden = [
    ...out.each(setup.skills, (skill) => writeOneSkill(out, skill)),
    ...out.each(setup.rules, (rule) => writeRule(out, rule, config)),
  ];
  out.each(setup.commands, (command) => writeCommand(out, command));
  out.each(setup.hooks, () => out.drop('its only hooks are plugins, written in JavaScript'));
  const servers = out.each(setup.mcpServers, (server) => writeServer(out, server, config));
  const { first, last } = defaultsFor(
    out,
    setup,
    servers.map(({ name }) => name),
  );
  const rules = translateRules(out, setup.permissions);
  const wanted = [
    ...rules.filter(({ action }) => action !== 'deny'),
    ...servers.flatMap((server) => server.rules),
    ...rules.filter(({ action }) => action === 'deny'),
    ...hidden.map((pattern): Permission => ({ tool: 'skill', pattern, action: 'deny' })),
    ...last,
  ];
  const session = mergePermissions(out, config, first, wanted);
  out.each(setup.subagents, (agent) => writeAgent(out, agent, session));
}
