import { writeInstructions } from '../../../convert/instructions';
import type {
  Command,
  Hook,
  Instructions,
  McpServer,
  Permission,
  ScopedRule,
  Setup,
  Skill,
  Subagent,
} from '../../../convert/model';
import type { Output } from '../../../convert/output';
import { descriptionFor, nameFor, pathFor, slug, writeSkill } from '../../../convert/skills';
import { SHELL_SYNTAX } from '../../../convert/templates';
import { asWritten, render, type Spelling } from '../../../convert/text';
import { effectiveTools, isMcp, spellTools, type ToolNames, toolList } from '../../../convert/tools';
import { basename } from '../../../paths';
import type { Project } from '../../../project/project';
import { writeFrontmatterDocument } from '../../../syntax/frontmatter';
import { TOOL_NAMES as CLAUDE_TOOLS } from '../../claude-code/convert/vocabulary';
import { hookLoss, isToolEvent } from '../../shared/convert/hooks';
import { codeOf } from '../../shared/convert/nested-hooks';
import {
  liesAtRoot,
  positiveGlobs,
  ruleAsSkill,
  spellServer,
  staysOwn,
  writeImports,
} from '../../shared/convert/writing';
import { importsIn, mayImport } from '../imports';
import { EVENTS, NATIVE_TOOLS, TOOL_NAMES } from './vocabulary';

const HOOKS = '.github/hooks/hooks.json';
const INSTRUCTIONS = '.github/copilot-instructions.md';
const SKILLS = '.github/skills';
const NEEDS_TRUST = 'Copilot runs hooks and MCP servers only in a folder that you trust.';
const IMPORTS: Spelling = {
  importsOf: loadedImports,
  import: (path) => (/^[\w./-]+\.\w+$/.test(path) ? `@${path}` : undefined),
};

function loadedImports(project: Project, path: string): string[] {
  const document = project.files.document(path);
  const targets = document ? importsIn(project, path, document).map(({ target }) => target) : [];
  return targets.filter((target) => mayImport(project, path, target));
}

/** Returns the instructions if they stay in a file whose imports Copilot does not follow. */
function writeMemory(out: Output, item: Instructions): Instructions | undefined {
  const isGemini = basename(item.origin.path) === 'GEMINI.md';
  if (
    !(isGemini && item.folder) &&
    out.leftInPlace(item, { expands: true, importsOf: isGemini ? undefined : loadedImports })
  )
    return isGemini ? item : undefined;
  writeInstructions(out, item, item.folder ? 'AGENTS.md' : INSTRUCTIONS, IMPORTS);
  return undefined;
}

function writeRule(out: Output, rule: ScopedRule): void {
  if (staysOwn(out, rule) || (liesAtRoot(out, rule) && out.leftInPlace(rule, { honours: [rule.globs] }))) return;
  const skill = ruleAsSkill(out, rule);
  if (skill) {
    writeSkill(out, skill, SKILLS, { keys: { 'disable-model-invocation': !rule.description || undefined } });
    return;
  }
  const globs = positiveGlobs(out, rule.globs);
  if (globs?.some((glob) => !glob.includes('/'))) {
    out.lose('approximated', rule.globs, 'Copilot matches a glob without a folder at any depth, not only in the root.');
  }
  const keys = { description: out.take(rule.description), applyTo: globs?.join(',') || '**' };
  const path = `.github/instructions/${pathFor(out, rule)}.instructions.md`;
  out.file(path, writeFrontmatterDocument(keys, render(out, rule.body, {}, path)));
}

function writePrompt(out: Output, item: Skill | Command): void {
  const { license, compatibility, metadata, argumentHint, manualOnly, modelOnly } = item;
  if (out.leftInPlace(item, { honours: [license, compatibility, metadata, argumentHint, manualOnly, modelOnly] }))
    return;
  const keys = {
    'argument-hint': out.take(argumentHint),
    'disable-model-invocation': out.take(manualOnly),
    'user-invocable': out.take(modelOnly) && false,
  };
  writeSkill(out, item, SKILLS, { keys });
}

function serverEntry(out: Output, server: McpServer): object | undefined {
  const entry = spellServer(out, server, SHELL_SYNTAX);
  if (!entry) return undefined;
  const denied = (server.onlyTools && out.take(server.deniedTools)) ?? [];
  const seconds = out.take(server.timeoutSeconds);
  out.note(NEEDS_TRUST);
  return {
    ...entry,
    cwd: out.take(server.cwd),
    tools: out.take(server.onlyTools)?.filter((tool) => !denied.includes(tool)) ?? ['*'],
    timeout: seconds && seconds * 1000,
  };
}

function reportToolChanges(out: Output, agent: Subagent, isInPlace: boolean): void {
  const tools = effectiveTools(agent);
  const limit = agent.tools ?? agent.deniedTools;
  if (!tools || !limit) return;
  const [writes, edits] = [tools.includes('write'), tools.includes('edit')];
  if (writes !== edits && (edits || isInPlace)) {
    out.lose('approximated', limit, 'In Copilot this agent can both create files and change them.');
  }
  if (isInPlace && agent.tools?.value.some(isMcp)) {
    out.lose('narrowed', limit, 'Copilot gives this agent none of its MCP tools: it spells them SERVER/tool.');
  }
}

function writeAgent(out: Output, agent: Subagent): void {
  if (staysOwn(out, agent)) return;
  const listed = agent.tools?.value.length;
  const isDenialIdle =
    listed !== undefined && !agent.readOnly && agent.mode?.value !== 'plan' && effectiveTools(agent)?.length === listed;
  const losesLimit = (agent.deniedTools !== undefined && !isDenialIdle) || agent.mode?.value === 'plan';
  // Of two agents with one name, the one in .github wins.
  const needsCopy = losesLimit && slug(agent.name) === agent.name && out.overrides(agent);
  if (
    !needsCopy &&
    out.leftInPlace(agent, { honours: [agent.tools, agent.skills, isDenialIdle ? agent.deniedTools : undefined] })
  ) {
    reportToolChanges(out, agent, true);
    return;
  }
  const name = nameFor(out, agent);
  const tools = toolList(out, agent, TOOL_NAMES);
  reportToolChanges(out, agent, false);
  const servers = out.each(out.take(agent.mcpServers) ?? [], (server) => {
    const entry = serverEntry(out, server);
    return entry && [server.name, entry];
  });
  const keys = {
    name,
    description: descriptionFor(out, agent),
    tools: tools?.filter((tool) => tool !== 'create' || !tools.includes('edit')),
    model: agent.model?.value.provider === 'github-copilot' ? out.take(agent.model)?.name : undefined,
    'reasoning-effort': out.take(agent.effort),
    skills: out.take(agent.skills)?.map(slug),
    'mcp-servers': servers.length > 0 ? Object.fromEntries(servers) : undefined,
    // Elsewhere a subagent gets the project's instructions without asking.
    'include-custom-instructions': !out.isSameRuntime || undefined,
  };
  const path = `.github/agents/${name}.agent.md`;
  out.file(path, writeFrontmatterDocument(keys, render(out, agent.body, {}, path)));
}

/** What `--deny-tool` takes to stop at least these calls. It knows a command only by its name. */
function denyFlag({ tool, pattern }: Permission): string | undefined {
  if (isMcp(tool))
    return tool.server.includes('*') ? undefined : `${tool.server}${tool.tool.includes('*') ? '' : `(${tool.tool})`}`;
  if (!pattern) return { shell: 'shell', write: 'write', edit: 'write', 'web-fetch': 'url' }[tool as string];
  if (pattern.type === 'domain') return `url(${pattern.host})`;
  if (pattern.type === 'command') {
    const name = /^(?:(?:git|gh) [a-z][\w-]*|[\w./-]+)(?= |$)/.exec(pattern.text)?.[0];
    return name && `shell(${name})`;
  }
  const file =
    pattern.type === 'path' && pattern.base === 'project'
      ? /^(?:\*\*\/)?([^*?[]+)$/.exec(pattern.glob)?.[1]
      : undefined;
  return file && `${tool === 'edit' || tool === 'write' ? 'write' : 'read'}(${file})`;
}

function reportRule(out: Output, rule: Permission): void {
  const flag = rule.decision === 'deny' ? denyFlag(rule) : undefined;
  const advice = flag && !flag.includes("'") ? `, so start it with --deny-tool '${flag}'` : '';
  out.drop(`no project file holds tool rules${advice}`);
}

/** The matcher has to work whichever of its two names Copilot gives an MCP tool. */
const COMPATIBLE_TOOLS: ToolNames = {
  builtIn: CLAUDE_TOOLS.builtIn,
  spellMcp: ({ server, tool }) => `(mcp__${server}__|${server}-)${tool}`.replaceAll('*', '.*'),
};

function readsOnlyFilePath(code: string): boolean {
  return code.includes('file_path') && !/(?:input|[Aa]rgs)\??\.path\b|(?:\[|get\()["']path["']/.test(code);
}

function writeHook(out: Output, hook: Hook): void {
  const events = EVENTS[hook.event];
  if (!events) return void out.drop('it has no such event');
  if (staysOwn(out, hook)) return;
  const isOwn = out.isSameRuntime;
  const isNative = isOwn && hook.name.startsWith(events[0]);
  out.note(NEEDS_TRUST);
  if (hook.event === 'before-tool') out.take(hook.failsClosed);
  if (!isOwn && isToolEvent(hook.event)) {
    const blocks = hook.event === 'before-tool' ? ', and any failure of the hook blocks the call' : '';
    const isBlind = hook.event === 'before-tool' && readsOnlyFilePath(codeOf(out, hook, asWritten(hook.command)));
    out.lose(
      isBlind ? 'unenforced' : 'approximated',
      undefined,
      `Copilot gives this hook a file as "path", not "file_path"${blocks}.`,
    );
  }
  if (out.leftInPlace(hook, { honours: [hook.tools, hook.timeoutSeconds] })) return;
  const matcher = spellTools(out, hook.tools, isNative ? NATIVE_TOOLS : COMPATIBLE_TOOLS, hookLoss(hook.event));
  if (matcher?.length === 0) return void out.drop('it fires for no tool there');
  out.set(HOOKS, ['version'], 1);
  out.add(HOOKS, ['hooks', events[isNative ? 0 : 1]], {
    type: 'command',
    matcher: matcher?.join('|') ?? (isOwn ? out.take(hook.matcher) : undefined),
    bash: render(out, hook.command, { projectFolder: '${CLAUDE_PROJECT_DIR:-.}' }),
    timeoutSec: out.take(hook.timeoutSeconds) || undefined,
  });
}

function writeServer(out: Output, server: McpServer): void {
  if (out.leftInPlace(server, { honours: [server.env, server.headers] })) return void out.note(NEEDS_TRUST);
  // Copilot ignores its own file where the other exists.
  out.set(
    out.exists('.mcp.json') ? '.mcp.json' : '.github/mcp.json',
    ['mcpServers', server.name],
    serverEntry(out, server),
  );
}

export function write(setup: Setup, out: Output): void {
  for (const item of out.each(setup.instructions, (each) => writeMemory(out, each)))
    writeImports(out, item, INSTRUCTIONS, IMPORTS);
  out.each([...setup.skills, ...setup.commands], (item) => writePrompt(out, item));
  out.each(setup.rules, (rule) => writeRule(out, rule));
  out.each(setup.subagents, (agent) => writeAgent(out, agent));
  out.each(setup.permissions, (rule) => reportRule(out, rule));
  out.each(setup.hooks, (hook) => writeHook(out, hook));
  out.each(setup.mcpServers, (server) => writeServer(out, server));
}
