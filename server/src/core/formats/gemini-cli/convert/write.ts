import type { ImportsOf } from '../../../convert/imports';
import { writeInstructions } from '../../../convert/instructions';
import type { Command, Hook, Instructions, ScopedRule, Setup, Skill, Subagent } from '../../../convert/model';
import type { Output } from '../../../convert/output';
import { descriptionFor, slug, writeSkill } from '../../../convert/skills';
import { render, type Spelling } from '../../../convert/text';
import { toolList } from '../../../convert/tools';
import { addTo } from '../../../groups';
import { basename } from '../../../paths';
import { writeFrontmatterDocument } from '../../../syntax/frontmatter';
import { applyEdits, span } from '../../../text';
import { quote } from '../../../words';
import { codeOf, matcherChoices } from '../../shared/convert/nested-hooks';
import { agentName } from '../../shared/convert/writing';
import { tomlWithText } from '../../shared/toml-text';
import { importsIn, resolveImports } from '../imports';
import { injectionsIn } from '../injections';
import { deniesInVain } from '../rules/gemini-ineffective-hook';
import { withoutInputs } from '../rules/gemini-unset-variable';
import { INSTRUCTIONS, SETTINGS } from '../settings';
import { serverEntry } from './servers';
import { HOOKS, TOOL_NAMES } from './vocabulary';
import { writePolicy } from './write-permissions';

/** Outside tool events a matcher is one exact word. */
const TRIGGERS: Partial<Record<Hook['event'], string[]>> = {
  'session-start': ['startup', 'resume', 'clear'],
  'session-end': ['exit', 'clear', 'logout', 'prompt_input_exit', 'other'],
  'before-compact': ['manual', 'auto'],
};

const BARE_WORD = 'Gemini CLI would take a bare @word for an import, so it gets backticks.';
/** New backticks can pair with old ones and lay more text bare. */
const MAX_ROUNDS = 20;

/** An escape that reports, once, that it has changed the text. */
function reporting(out: Output, change: (text: string) => string, message: string): (text: string) => string {
  return (text) => {
    const changed = change(text);
    if (changed !== text) out.lose('approximated', undefined, message);
    return changed;
  };
}

function withoutImports(text: string, meant?: ReadonlySet<string>): string {
  return applyEdits(
    text,
    importsIn({ text }).flatMap(({ range, written }) => {
      if (meant?.has(`@${written}`)) return [];
      const end = range.start + 1 + (/^[^`]*[\w/]/.exec(written)?.[0].length ?? 1);
      return [range.start, end].map((offset) => ({ range: span(offset), text: '`' }));
    }),
  );
}

/**
 * Gemini CLI pairs backticks across a whole file, so a stray one turns code into text and text into code from there on.
 * `meant` are the imports that the file should have.
 */
function settleImports(out: Output, text: string, meant: ReadonlySet<string>): string {
  let settled = text;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const next = withoutImports(settled, meant);
    if (next === settled) break;
    settled = next;
  }
  if (settled !== text) out.lose('approximated', undefined, BARE_WORD);
  const live = new Set(importsIn({ text: settled }).map(({ written }) => `@${written}`));
  for (const each of meant) {
    const message = `Gemini CLI does not load ${quote(each)}: after a stray backtick, it takes that import for code.`;
    if (!live.has(each)) out.lose('dropped', undefined, message);
  }
  return settled;
}

/** Adds the imports that it writes to `meant`, by the path of their file. */
function writeOwnInstructions(out: Output, item: Instructions | ScopedRule, meant: Map<string, string[]>): void {
  const importsOf: ImportsOf = (project, path) =>
    resolveImports(project, path, out.root).flatMap(({ target, fault }) => (fault ? [] : target));
  const expands = item.body.every((part) => typeof part === 'string' || part.type === 'import');
  if (out.leftInPlace(item, { expands, importsOf })) return;
  const folder = (item.type === 'instructions' && item.folder) || '.';
  const importing = (written: string): string => {
    addTo(meant, out.absolute(`${folder}/${INSTRUCTIONS}`), written);
    return written;
  };
  const isImportable = (path: string): boolean =>
    !/\s/.test(basename(path)) && resolveImports(out.project, path, out.root).every(({ fault }) => !fault);
  const shared = out.absolute(`${folder}/AGENTS.md`);
  // AGENTS.md serves other runtimes too, so it is imported rather than copied.
  const isPlain = item.body.every((part) => typeof part === 'string');
  if (item.origin.path === shared && isPlain && resolveImports(out.project, shared, out.root).length === 0) {
    out.section(`${folder}/${INSTRUCTIONS}`, importing('@./AGENTS.md'));
    return;
  }
  writeInstructions(out, item, INSTRUCTIONS, {
    literal: reporting(out, withoutImports, BARE_WORD),
    importsOf,
    importNeedsSpace: true,
    import: (path) =>
      /\s/.test(path) || !isImportable(out.absolute(`${folder}/${path}`))
        ? undefined
        : importing(`@${path.startsWith('../') ? '' : './'}${path}`),
  });
}

function injection(mark: string, content: string): string | undefined {
  const written = `${mark}{${content}}`;
  return injectionsIn(written)[0]?.end === written.length ? written : undefined;
}

function writeCommand(out: Output, item: Command | Skill): void {
  if (item.type === 'command' && out.leftInPlace(item)) return;
  const path = item.name.split('/').map(slug).join('/');
  if (path !== item.name)
    out.lose('approximated', undefined, `In Gemini CLI this is called ${quote(`/${path.replaceAll('/', ':')}`)}.`);
  const files = item.type === 'skill' ? item.files : [];
  const folder = `.gemini/command-files/${path}`;
  const spelling: Spelling = {
    // A final "!" would join the brace of {{args}}, and run the arguments as a command.
    literal: reporting(
      out,
      (text) => text.replace(/[!@](?=\{|$)/g, '$& ').replaceAll('{{args}}', '{ {args}}'),
      'A space is added to text that Gemini CLI would otherwise run or fill in.',
    ),
    arguments: '{{args}}',
    shell: (command) => injection('!', command),
    file: (file) => injection('@', file),
    skillFolder: files.length > 0 ? folder : undefined,
  };
  const body = render(out, item.body, spelling).replace(/^\n+/, '');
  const prompt = files.length > 0 ? `${body.trimEnd()}\n\nThe files that this text names are in ${folder}.\n` : body;
  if (!out.take(item.manualOnly))
    out.lose('narrowed', undefined, 'In Gemini CLI only you can start a command; the model cannot.');
  if (item.type === 'skill')
    out.lose(
      'approximated',
      item.manualOnly,
      'Gemini CLI offers every skill to the model, so this manual one becomes a command.',
    );
  out.copy(folder, files);
  out.file(
    `.gemini/commands/${path}.toml`,
    tomlWithText({ description: item.description.trim() || undefined }, 'prompt', prompt),
  );
}

function writeOwnSkill(out: Output, skill: Skill): void {
  if (out.leftInPlace(skill, { honours: [skill.license, skill.compatibility, skill.metadata] })) return;
  if (skill.manualOnly) writeCommand(out, skill);
  else writeSkill(out, skill, '.gemini/skills');
}

function writeSubagent(out: Output, agent: Subagent): void {
  if (out.leftInPlace(agent)) return;
  const name = agentName(out, agent);
  const { provider, name: model = '' } = agent.model?.value ?? {};
  const seconds = out.take(agent.timeoutSeconds);
  const servers = out.each(out.take(agent.mcpServers) ?? [], (server) => {
    const entry = serverEntry(out, server, 'agent');
    return entry && ([server.name, entry] as const);
  });
  const keys = {
    name,
    description: descriptionFor(out, agent),
    display_name: out.take(agent.displayName),
    tools: toolList(out, agent, TOOL_NAMES),
    mcp_servers: servers.length > 0 ? Object.fromEntries(servers) : undefined,
    model: provider === 'google' || model.startsWith('gemini-') ? out.take(agent.model)?.name : undefined,
    temperature: out.take(agent.temperature),
    max_turns:
      Number.isInteger(agent.maxTurns?.value) && agent.maxTurns?.value !== 0 ? out.take(agent.maxTurns) : undefined,
    timeout_mins: seconds ? Math.ceil(seconds / 60) : undefined,
  };
  const literal = reporting(
    out,
    withoutInputs,
    'Gemini CLI fails on ${WORD} in the prompt of an agent, so that is respelt.',
  );
  const path = `.gemini/agents/${name}.md`;
  out.file(path, writeFrontmatterDocument(keys, literal(render(out, agent.body, {}, path))));
  out.note("Gemini CLI offers a project's subagent only once you have acknowledged it.");
}

function matchersOf(out: Output, hook: Hook): (string | undefined)[] {
  const tools = matcherChoices(out, hook, HOOKS.tools);
  if (tools) return tools.length > 0 ? [`^(${tools.join('|')})$`] : [];
  const words = out.take(hook.matcher)?.split('|');
  if (!words || out.isSameRuntime) return words ?? [undefined];
  const known = words.filter((word) => TRIGGERS[hook.event]?.includes(word));
  if (known.length < words.length)
    out.lose('narrowed', hook.matcher, 'Gemini CLI lacks some of the occasions that this matcher names.');
  return known;
}

function writeHook(out: Output, hook: Hook): void {
  const event = HOOKS.events[hook.event];
  if (out.leftInPlace(hook)) return;
  const matchers = event ? matchersOf(out, hook) : [];
  if (!event || matchers.length === 0) {
    out.drop(event ? 'its matcher would never fire there' : 'it has no such event');
    return;
  }
  // Without braces, Gemini CLI pastes the folder in with quotes of its own.
  const command = render(out, hook.command, { projectFolder: '${GEMINI_PROJECT_DIR}' });
  if (hook.event === 'before-tool' && deniesInVain(codeOf(out, hook, command))) {
    out.lose(
      'unenforced',
      undefined,
      'Gemini CLI ignores the "permissionDecision" of this hook. It must answer {"decision":"deny"}, or exit 2.',
    );
  } else if (!out.isSameRuntime) {
    const kind =
      hook.event === 'before-tool' && /["'](?:Bash|Edit|Write|Read)["']/.test(codeOf(out, hook, command))
        ? 'unenforced'
        : 'approximated';
    out.lose(
      kind,
      undefined,
      'Gemini CLI gives this hook its own tool names and input fields, and reads its own form of answer.',
    );
  }
  const seconds = out.take(hook.timeoutSeconds);
  const handler = { type: 'command', command, timeout: seconds ? Math.round(seconds * 1000) : undefined };
  out.add(SETTINGS, ['hooks', event], ...matchers.map((matcher) => ({ matcher, hooks: [handler] })));
}

export function write(setup: Setup, out: Output): void {
  const meant = new Map<string, string[]>();
  out.each([...setup.instructions, ...setup.rules], (item) => writeOwnInstructions(out, item, meant));
  out.reviseSections((text, path) => settleImports(out, text, new Set(meant.get(path))));
  out.each(setup.skills, (skill) => writeOwnSkill(out, skill));
  out.each(setup.commands, (command) => writeCommand(out, command));
  out.each(setup.subagents, (agent) => writeSubagent(out, agent));
  out.each(setup.hooks, (hook) => writeHook(out, hook));
  out.each(setup.mcpServers, (server) => {
    if (out.leftInPlace(server)) return;
    out.set(SETTINGS, ['mcpServers', server.name], serverEntry(out, server, 'settings'));
    if (out.take(server.disabled)) out.add(SETTINGS, ['mcp', 'excluded'], server.name);
  });
  writePolicy(out, setup);
  if (out.writes.some(({ path }) => path.startsWith(out.absolute('.gemini'))))
    out.note("Gemini CLI reads a project's .gemini folder only once you trust the project.");
}
