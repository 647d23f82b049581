import type { Keys } from '../../../convert/keys';
import { Field, type Mode, type Text } from '../../../convert/model';
import { readSkill } from '../../../convert/skills';
import { type Source, startOf } from '../../../convert/source';
import { bodyOf, type Mark, marksOf, tokenise, wholeText } from '../../../convert/text';
import type { AgentFile } from '../../../project/agent-file';
import { valueOffsets } from '../../../syntax/tree';
import { span } from '../../../text';
import { readHooks } from '../../shared/convert/nested-hooks';
import { addInstructions } from '../../shared/convert/reading';
import { importBoundary, MAX_IMPORT_DEPTH, resolveImports } from '../imports';
import { injectionsIn, promptOf } from '../injections';
import { commandName } from '../kinds';
import { readPermissions, toolsOf } from './read-permissions';
import { readServer } from './servers';
import { HOOKS } from './vocabulary';

const MODES: Record<string, Mode> = { default: 'ask', auto_edit: 'accept-edits', plan: 'plan' };

function withImports(source: Source, path: string, text: string, boundary: string, depth = 0): Text {
  const imports =
    depth < MAX_IMPORT_DEPTH ? resolveImports(source.project, path, boundary).filter(({ fault }) => !fault) : [];
  const marks = imports.map(({ target, range }) => ({
    range,
    meaning: source.import(target, { path, offset: range.start }, (document) =>
      withImports(source, target, document.text, boundary, depth + 1),
    ),
  }));
  return wholeText(path, text, marks);
}

function readInstructions(source: Source, file: AgentFile): void {
  const { path, text, place, project } = file;
  addInstructions(source, file, withImports(source, path, text, importBoundary(project, place)));
}

function promptText(file: AgentFile): Text {
  const prompt = promptOf(file);
  if (!prompt) return [];
  const argumentsIn = (text: string): Mark[] => marksOf(text, /\{\{args\}\}/g, () => ({ type: 'arguments' }));
  const injections = injectionsIn(prompt.value).flatMap(({ type, start, end, content }): Mark[] => {
    if (end === undefined || (type === 'file' && content.includes('{{args}}'))) return [];
    const parts = tokenise(file.path, content, argumentsIn(content));
    return [
      {
        range: span(start, end),
        meaning: type === 'file' ? { type, path: content } : { type, command: content, parts },
      },
    ];
  });
  const offsets = valueOffsets(file.text, prompt);
  return tokenise(file.path, prompt.value, [...injections, ...argumentsIn(prompt.value)]).map((part) =>
    typeof part === 'string'
      ? part
      : { ...part, origin: { path: file.path, offset: offsets[part.origin.offset] ?? 0 } },
  );
}

function readCommand(source: Source, file: AgentFile): void {
  const keys = source.keys(file);
  const [origin, description] = [startOf(file.path), keys.string('description')?.value ?? ''];
  if (!keys.string('prompt')) source.lose('dropped', origin, 'This command is not converted: it has no prompt.');
  else {
    const manualOnly = new Field<true>(true, origin, 'command');
    source.add({
      type: 'command',
      name: commandName(file.path).replaceAll(':', '/'),
      origin,
      description,
      body: promptText(file),
      manualOnly,
    });
  }
}

function readSubagent(source: Source, file: AgentFile): void {
  const keys = source.keys(file);
  const origin = startOf(file.path);
  const name = keys.string('name')?.value;
  const isRemote = keys.names().some((key) => key.startsWith('agent_card')) || keys.string('kind')?.value === 'remote';
  const tools = keys.strings('tools');
  // A limit that Gemini CLI cannot read must not turn into no limit.
  const hasBrokenLimit = keys.names().some((key) => /tools$/i.test(key) && !(key === 'tools' && tools));
  if (!name || isRemote || hasBrokenLimit) {
    keys.skipAll();
    source.lose(
      'dropped',
      origin,
      `This agent is not converted: ${isRemote ? 'it runs on another server' : 'Gemini CLI drops it too'}.`,
    );
    return;
  }
  const [model, minutes, servers] = [keys.string('model'), keys.number('timeout_mins'), keys.map('mcp_servers')];
  const own = servers.named().flatMap(([key, each]) => readServer(key, each, 'agent') ?? []);
  source.add({
    type: 'subagent',
    name,
    origin,
    description: keys.string('description')?.value ?? '',
    body: bodyOf(file),
    displayName: keys.string('display_name'),
    tools: tools?.value.includes('*') ? undefined : tools?.with([...new Set(tools.value.flatMap(toolsOf))]),
    model:
      model?.value === 'inherit'
        ? undefined
        : model?.with({ name: model.value, provider: 'google', isAlias: !model.value.startsWith('gem') }),
    temperature: keys.number('temperature'),
    maxTurns: keys.number('max_turns'),
    timeoutSeconds: minutes?.with(minutes.value * 60),
    mcpServers: own.length > 0 ? new Field(own, servers.origin, 'mcp_servers') : undefined,
  });
}

function readSettings(source: Source, settings: Keys): void {
  // These shape what is loaded, and the model already holds the result.
  settings.skip('policyPaths');
  settings.map('context').skip('fileName');
  const mcp = settings.map('mcp');
  const [allowed, excluded] = [mcp.strings('allowed'), mcp.strings('excluded')];
  for (const [name, keys] of settings.map('mcpServers').named()) {
    const server = readServer(name, keys, 'settings');
    const omitting = allowed?.value.includes(name) === false ? allowed : undefined;
    const off = excluded?.value.includes(name) ? excluded : omitting;
    if (server) source.add({ ...server, disabled: off?.with<true>(true) });
    const trust = keys.flag('trust');
    if (trust)
      source.add({
        type: 'permission',
        name: `${name}/*`,
        origin: trust.origin,
        decision: 'allow',
        tool: { server: name, tool: '*' },
      });
  }
  const switches = settings.map('hooksConfig');
  const [allOff, off] = [switches.flag('enabled', false), switches.strings('disabled')?.value ?? []];
  readHooks(
    source,
    settings.map('hooks'),
    HOOKS,
    (handler) => allOff !== undefined || off.includes(String(handler.peek('name') ?? handler.peek('command'))),
  );
  const mode = settings.map('general').choice('defaultApprovalMode', MODES);
  if (mode) source.add({ type: 'mode', name: mode.value, origin: mode.origin, mode: mode.value });
}

export function read(source: Source): void {
  const settings = source.files('gemini-cli/settings').map((file) => source.keys(file));
  const disabled = settings.flatMap((each) => each.map('skills').strings('disabled')?.value ?? []);
  for (const file of source.files('gemini-cli/instructions')) readInstructions(source, file);
  for (const skill of source.files('skill').map((file) => readSkill(source, file))) {
    if (disabled.includes(skill.name))
      source.lose('dropped', skill.origin, 'This skill is not converted: "skills.disabled" switches it off.');
    else source.add(skill);
  }
  for (const file of source.files('command')) readCommand(source, file);
  for (const file of source.files('subagent')) readSubagent(source, file);
  for (const each of settings) readSettings(source, each);
  readPermissions(
    source,
    source.files('gemini-cli/policy'),
    settings.map((each) => each.map('tools')),
  );
}
