import { type Import, type ImportsOf, reportUnfollowed, unfollowedImports } from '../../../convert/imports';
import { writeInstructions } from '../../../convert/instructions';
import type { Command, Field, Instructions, McpServer, Model, Setup, Skill, Subagent } from '../../../convert/model';
import type { Output } from '../../../convert/output';
import { descriptionFor, nameFor, pathFor, slug, writeSkill } from '../../../convert/skills';
import { render, type Spelling } from '../../../convert/text';
import { spellTools, toolList } from '../../../convert/tools';
import { basename } from '../../../paths';
import { decide } from '../../../permissions/decide';
import { writeFrontmatterDocument } from '../../../syntax/frontmatter';
import { quote } from '../../../words';
import { ruleAsSkill, writeImports } from '../../shared/convert/writing';
import { isImportable, spellImport } from '../memory/imports';
import { SHARED_MEMORY } from '../memory/kinds';
import { importsOf } from '../memory/targets';
import { spellScope } from './globs';
import { reportSecondRun, spellHook, spellOwnHooks } from './hooks';
import { ruleList, spellUse, writeRules } from './permissions';
import { promptSpelling } from './prompt-text';
import { spellServer } from './servers';
import { MODES, runsModel, SETTINGS, SUBAGENT_TOOL_NAMES, TOOL_NAMES } from './vocabulary';

const loadedImports: ImportsOf = (project, path) =>
  importsOf(project, path)
    .map(({ target }) => target)
    .filter((target) => isImportable(target));
const MEMORY_SPELLING: Spelling = {
  importsOf: loadedImports,
  importNeedsSpace: true,
  import: (path) => (isImportable(path) ? `@${spellImport(path)}` : undefined),
};
/** Built-in subagents that change nothing, as their namesakes in other runtimes. */
const READING_AGENTS = ['Explore', 'Plan'];
const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'];
const COLOURS = ['red', 'blue', 'green', 'yellow', 'purple', 'orange', 'pink', 'cyan'];

function takeIf<Value>(
  out: Output,
  field: Field<Value> | undefined,
  suits: (value: Value) => boolean,
): Value | undefined {
  return field && suits(field.value) ? out.take(field) : undefined;
}

function modelKeys(out: Output, { model, effort }: { model?: Field<Model>; effort?: Field<string> }): object {
  return {
    model: takeIf(out, model, runsModel)?.name,
    effort: takeIf(out, effort, (value) => EFFORTS.includes(value)),
  };
}

/** Claude Code reads an `AGENTS.md` by itself only while there is no `CLAUDE.md`; otherwise it needs an import. */
function writeMemory(out: Output, setup: Setup): void {
  const isAgentsFile = ({ origin, folder }: Instructions): boolean =>
    origin.path === out.absolute(`${folder}/AGENTS.md`);
  const memoryIn = (folder: string): string[] =>
    SHARED_MEMORY.map((name) => `${folder}/${name}`).filter((path) => out.exists(path));
  const hidesAgentsFiles = setup.instructions.some((item) => !isAgentsFile(item) || memoryIn(item.folder).length > 0);
  out.each(setup.instructions, (item) => {
    const imported = memoryIn(item.folder).flatMap((path) => loadedImports(out.project, out.absolute(path)));
    const isImported = imported.includes(item.origin.path);
    const unfollowed = (): Import[] => unfollowedImports(out, item.origin.path, item.body, loadedImports);
    const needsImport = isAgentsFile(item) && hidesAgentsFiles;
    const isLinked = memoryIn(item.folder).some(
      (path) => out.project.files.realPath(out.absolute(path)) === out.project.files.realPath(item.origin.path),
    );
    const isAlone = setup.instructions.every((other) => other === item || other.folder !== item.folder);
    if ((!needsImport || isLinked || (isImported && isAlone)) && out.leftInPlace(item, { expands: true })) {
      reportUnfollowed(
        out,
        unfollowed().filter(({ path }) => !imported.includes(path)),
      );
    } else if (needsImport) {
      const path = `${item.folder}/CLAUDE.md`;
      out.section(path, `@${basename(item.origin.path)}`);
      writeImports(out, { body: unfollowed() }, path, MEMORY_SPELLING);
    } else writeInstructions(out, item, 'CLAUDE.md', MEMORY_SPELLING);
  });
  out.each(setup.rules, (rule) => {
    if (out.leftInPlace(rule, { honours: [rule.globs], expands: true })) return;
    const skill = ruleAsSkill(out, rule);
    if (skill) {
      writeSkill(out, skill, '.claude/skills', {
        keys: { 'disable-model-invocation': !rule.description || undefined },
        spelling: promptSpelling(skill),
      });
      return;
    }
    const path = `.claude/rules/${pathFor(out, rule)}.md`;
    out.file(
      path,
      writeFrontmatterDocument(
        { paths: spellScope(out.take(rule.globs)) },
        render(out, rule.body, MEMORY_SPELLING, path),
      ),
    );
  });
}

/** Claude Code's name for the subagent that a prompt runs in. Where it has none, it takes the one with every tool. */
function agentFor(out: Output, { runsIn }: Skill | Command, name: string): string {
  const agent = out.source.itemNamed('subagent', name);
  if (!agent && out.isSameRuntime) return name;
  const own = agent ? undefined : READING_AGENTS.find((each) => each.toLowerCase() === name.toLowerCase());
  if (own) return own;
  const isThere = agent ? out.enforces(agent) : out.exists(`.claude/agents/${slug(name)}.md`);
  if (!isThere) out.widen(runsIn, `without the subagent ${quote(name)} it would run with every tool`);
  return slug(name);
}

/** Claude Code does not ask about an inline command: it aborts the whole prompt. So the model is left to run it. */
function spellingFor(out: Output, item: Skill | Command): Spelling {
  const spelling = promptSpelling(item);
  if (out.isSameRuntime || item.approvedTools) return spelling;
  const folders = { start: out.root, home: out.project.host.home, extra: [] };
  const needsNoRule = (command: string): boolean => {
    const argument = command.replace(/\$(?:ARGUMENTS(?:\[\d+\])?|\d)/g, 'argument');
    const call = { text: `Bash(${argument})`, tool: 'Bash', argument };
    return decide({ rules: [], folders, mode: 'default', isInline: true }, call).decision === 'allow';
  };
  return { ...spelling, shell: (command) => (needsNoRule(command) ? spelling.shell?.(command) : undefined) };
}

function writePrompt(out: Output, item: Skill | Command, skills: ReadonlyMap<string, Skill>): void {
  const { license, compatibility, metadata, argumentHint, manualOnly, modelOnly, approvedTools, deniedTools, globs } =
    item;
  const honours = [license, compatibility, metadata, argumentHint, manualOnly, modelOnly, approvedTools, deniedTools];
  if (out.leftInPlace(item, { honours: [...honours, globs], expands: true })) return;
  const skill = item.type === 'command' && skills.get(item.name);
  if (skill && !out.isSameRuntime && out.enforces(skill)) {
    out.drop(`the skill ${quote(skill.name)} has the same name there`);
    return;
  }
  const runsIn = out.take(item.runsIn);
  const keys = {
    'argument-hint': out.take(argumentHint),
    // In other runtimes only the user starts a command.
    'disable-model-invocation': out.take(manualOnly) ?? ((item.type === 'command' && !out.isSameRuntime) || undefined),
    'user-invocable': out.take(modelOnly) && false,
    'allowed-tools': ruleList(out, approvedTools, 'allow'),
    'disallowed-tools': ruleList(out, deniedTools, 'deny'),
    ...modelKeys(out, item),
    context: runsIn === undefined ? undefined : 'fork',
    agent: runsIn ? agentFor(out, item, runsIn) : undefined,
    hooks: spellOwnHooks(out, item.hooks),
  };
  const rest = item.body.find(
    (part) => typeof part !== 'string' && part.type === 'argument' && part.isRest && part.index > 0,
  );
  if (typeof rest === 'object')
    out.lose(
      'approximated',
      rest.origin,
      `In Claude Code ${quote(rest.written)} takes one argument, not all that remain.`,
    );
  if (item.type === 'skill') {
    const paths = spellScope(out.take(globs));
    writeSkill(out, item, '.claude/skills', {
      keys: { ...keys, paths },
      spelling: spellingFor(out, item),
      takesAnyLength: true,
    });
    return;
  }
  const path = `.claude/commands/${pathFor(out, item)}.md`;
  const body = render(out, item.body, spellingFor(out, item), path);
  out.file(path, writeFrontmatterDocument({ description: item.description || undefined, ...keys }, body));
}

function writeSubagent(out: Output, agent: Subagent): void {
  if (out.leftInPlace(agent, { honours: [agent.tools, agent.deniedTools, agent.model, agent.skills] })) return;
  const name = nameFor(out, agent);
  // Another runtime's list of denied tools cannot name all of Claude Code's that do the same.
  const isOwn = out.isSameRuntime;
  const tools = isOwn ? spellTools(out, agent.tools, TOOL_NAMES) : toolList(out, agent, SUBAGENT_TOOL_NAMES);
  const denied = isOwn
    ? spellTools(out, agent.deniedTools, { ...TOOL_NAMES, spellMcp: (tool) => spellUse(out, { tool }, 'deny') })
    : undefined;
  const mode = takeIf(out, agent.mode, (value) => value !== 'allow-all');
  const keys = {
    name,
    description: descriptionFor(out, agent),
    tools: tools?.length === 0 ? [] : tools?.join(', '),
    disallowedTools: denied?.join(', ') || undefined,
    ...modelKeys(out, agent),
    permissionMode: mode && MODES[mode],
    maxTurns: takeIf(out, agent.maxTurns, (turns) => Number.isInteger(turns) && turns > 0),
    skills: out.take(agent.skills)?.map((skill) => (skill.includes(':') ? skill : slug(skill))),
    mcpServers:
      agent.mcpServers &&
      out.each(out.take(agent.mcpServers) ?? [], (server) => ({ [server.name]: spellServer(out, server) })),
    hooks: spellOwnHooks(out, agent.hooks),
    background: out.take(agent.background),
    color: takeIf(out, agent.color, (colour) => COLOURS.includes(colour)),
  };
  const path = `.claude/agents/${name}.md`;
  out.file(path, writeFrontmatterDocument(keys, render(out, agent.body, {}, path)));
}

function writeServer(out: Output, server: McpServer): void {
  const { name } = server;
  if (!out.leftInPlace(server, { honours: [server.env, server.headers] }))
    out.set('.mcp.json', ['mcpServers', name], spellServer(out, server));
  if (out.take(server.disabled)) out.add(SETTINGS, ['disabledMcpjsonServers'], name);
  const denied = out.take(server.deniedTools) ?? [];
  out.add(
    SETTINGS,
    ['permissions', 'deny'],
    ...denied.map((tool) => spellUse(out, { tool: { server: name, tool } }, 'deny')),
  );
}

export function write(setup: Setup, out: Output): void {
  writeMemory(out, setup);
  out.each(setup.subagents, (agent) => writeSubagent(out, agent));
  const skills = new Map(setup.skills.map((skill) => [slug(skill.name), skill] as const).reverse());
  out.each([...setup.skills, ...setup.commands], (item) => writePrompt(out, item, skills));
  writeRules(out, setup.permissions);
  out.each(setup.modes, ({ mode }) => {
    if (mode === 'allow-all') out.drop("a project's settings cannot switch its permission checks off");
    else out.set(SETTINGS, ['permissions', 'defaultMode'], MODES[mode]);
  });
  out.each(setup.hooks, (hook) => {
    const { tools, matcher, condition, timeoutSeconds, statusMessage, background } = hook;
    if (out.leftInPlace(hook, { honours: [tools, matcher, condition, timeoutSeconds, statusMessage, background] }))
      return;
    const [event, group] = spellHook(out, hook) ?? [];
    if (!event) return out.drop('it fires for no tool there');
    out.add(SETTINGS, ['hooks', event], group);
    reportSecondRun(out, hook);
  });
  out.each(setup.mcpServers, (server) => writeServer(out, server));
}
