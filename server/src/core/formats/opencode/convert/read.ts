import type { Keys } from '../../../convert/keys';
import { Field, type Model, type Origin, type Subagent, type Text } from '../../../convert/model';
import { readSkill } from '../../../convert/skills';
import { type Source, startOf } from '../../../convert/source';
import { bodyOf, locatedAt, type Mark, marksOf, tokenise, wholeText } from '../../../convert/text';
import { dirname, resolve } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import { stringsOf } from '../../../syntax/tree';
import { span } from '../../../text';
import { quote } from '../../../words';
import { addInstructions, declaredName, loadedAgents, ownFiles, reportGuests } from '../../shared/convert/reading';
import { whyDropped } from '../../shared/refusal';
import { instructionFiles } from '../named-files';
import { effective, LaterRules, permissionsIn, type WrittenPermission } from '../permissions';
import { neutralRules, prefixOf, type Servers, toolsOfKeys } from './read-permissions';
import { readServer } from './read-server';
import { ASKED_ELSEWHERE, ENV_FILES } from './vocabulary';

const BUILT_IN_AGENTS = ['build', 'plan', 'general', 'explore', 'title', 'summary', 'compaction'];

interface Session {
  source: Source;
  rules: LaterRules<WrittenPermission>;
  servers: Servers;
}

function modelIn(keys: Keys): Field<Model> | undefined {
  const field = keys.string('model');
  const cut = field?.value.indexOf('/') ?? -1;
  return field?.with({ name: field.value.slice(cut + 1), provider: cut < 0 ? undefined : field.value.slice(0, cut) });
}

/** OpenCode fills these in everywhere, in code too. */
function promptOf(source: Source, path: string, text: string, start: number): Text {
  const last = [...text.slice(start).matchAll(/\$(\d+)/g)].reduce(
    (most, [, digits]) => Math.max(most, Number(digits)),
    0,
  );
  const values = marksOf(text, /\$(?:ARGUMENTS|([1-9]\d*))/g, ([, digits]) =>
    digits ? { type: 'argument', index: Number(digits) - 1, isRest: Number(digits) === last } : { type: 'arguments' },
  );
  const commands = marksOf(text, /!`([^`]+)`/g, ({ 1: command = '', index }) => ({
    type: 'shell',
    command,
    parts: tokenise(path, text, values, span(index + 2, index + 2 + command.length)),
  }));
  const files: Mark[] = marksOf(text, /(?<![\w`])@([\w./-]*\w)/g, ([, written = '']) => {
    const target = resolve(source.root, written);
    return source.relative(target) && source.project.files.isFile(target)
      ? { type: 'file', path: source.relative(target) }
      : undefined;
  });
  return tokenise(path, text, [...commands, ...values, ...files], span(start, text.length));
}

function readCommand(source: Source, keys: Keys, name: string, origin: Origin, body: Text): void {
  const [agent, subtask] = [keys.string('agent'), keys.boolean('subtask')];
  const isNamed = agent && agent.value !== 'build' && agent.value !== 'general';
  const inDefaultAgent = subtask?.value ? subtask.with('') : undefined;
  source.add({
    type: 'command',
    name,
    origin,
    body,
    description: keys.string('description')?.value ?? '',
    model: modelIn(keys),
    runsIn: isNamed ? agent : inDefaultAgent,
  });
}

function usualAction(tool: string, pattern: string): string {
  if (tool === 'read') return ENV_FILES[pattern] ?? 'allow';
  return ASKED_ELSEWHERE.includes(tool) || tool.includes('_') ? 'ask' : 'allow';
}

function limitsOf(
  { source, rules: session, servers }: Session,
  keys: Keys,
): Pick<Subagent, 'tools' | 'deniedTools' | 'permissions'> {
  keys.skip('tools', 'permission');
  const written = effective(permissionsIn(keys.path, keys.node));
  const origin = { path: keys.path, offset: written[0]?.range.start ?? 0 };
  const field = <Value>(list: Value[]): Field<Value[]> | undefined =>
    list.length > 0 ? new Field(list, origin, 'permission') : undefined;
  const closer = written.find(({ tool, pattern, action }) => tool === '*' && pattern === '*' && action === 'deny');
  // What an agent only repeats, from the session or from OpenCode's defaults, is no limit of its own.
  const isInherited = ({ tool, pattern, action }: WrittenPermission): boolean => {
    const inSession = session.overriding({ tool, pattern })?.action;
    return action === (inSession ?? usualAction(tool, pattern)) || (pattern === '*' && action === 'allow');
  };
  const own = written.filter((rule) => rule !== closer && !isInherited(rule));
  const { permissions } = neutralRules(source, own, servers);
  const isWhole = ({ decision, pattern, picksFrom }: (typeof permissions)[number]): boolean =>
    decision === 'deny' && !pattern && !picksFrom;
  const granted = [...new Set(written.filter(({ action }) => action !== 'deny').map(({ tool }) => tool))];
  return {
    tools: closer && new Field(toolsOfKeys(granted, servers), origin, 'permission'),
    deniedTools: field(permissions.filter(isWhole).map(({ tool }) => tool)),
    permissions: field(permissions.filter((rule) => !isWhole(rule))),
  };
}

function readAgent(session: Session, keys: Keys, name: string, origin: Origin, body: Text): void {
  const { source } = session;
  const isOverride = BUILT_IN_AGENTS.includes(name) && body.join('').trim() === '';
  if (isOverride || keys.flag('disable')) {
    const guards = isOverride && permissionsIn(keys.path, keys.node).some(({ action }) => action !== 'allow');
    keys.skipAll();
    source.lose(
      guards ? 'unenforced' : 'dropped',
      origin,
      `The agent ${quote(name)} is not converted: ${isOverride ? "it only adjusts one of OpenCode's own" : 'it is disabled'}.`,
    );
    return;
  }
  const mode = keys.string('mode');
  if (mode?.value === 'primary')
    source.lose('approximated', mode.origin, `The primary agent ${quote(name)} becomes a subagent.`);
  source.add({
    type: 'subagent',
    name,
    origin,
    body,
    description: keys.string('description')?.value ?? '',
    ...limitsOf(session, keys),
    model: modelIn(keys),
    temperature: keys.number('temperature'),
    maxTurns: keys.number('steps') ?? keys.number('maxSteps'),
    color: keys.string('color'),
  });
}

function readListedInstructions(source: Source, keys: Keys): void {
  for (const { value, start } of stringsOf(keys.take('instructions', (node) => node)?.value)) {
    const at = { path: keys.path, offset: start };
    const paths = instructionFiles(source.project, value, source.root);
    if (paths.length === 0)
      source.lose('dropped', at, `${quote(value)} is not converted: it names no file of the project.`);
    for (const path of paths.filter((each) => !source.reads(each))) {
      const text = source.document(path, at)?.text;
      if (text === undefined) continue;
      const name = source.relative(path).replace(/^\.\w+\/rules\/|\.\w+$/g, '');
      source.add({
        type: 'rule',
        name,
        origin: startOf(path),
        body: wholeText(path, text),
      });
    }
  }
}

/** A prompt in the configuration, which is often nothing but `{file:path}`. */
function inlineText(source: Source, field: Field<string> | undefined): { path: string; text: string } {
  const { path = '' } = field?.origin ?? {};
  const named = /^\{file:([^{}]+)\}$/.exec(field?.value.trim() ?? '')?.[1];
  if (!field || named === undefined) return { path, text: field?.value ?? '' };
  const target = source.project.absolute(named, dirname(path));
  return { path: target, text: source.document(target, field.origin)?.text ?? '' };
}

function readConfig(session: Session, file: AgentFile): void {
  const { source } = session;
  const keys = source.keys(file);
  keys.skip('tools', 'permission');
  readListedInstructions(source, keys);
  for (const [name, server] of keys.map('mcp').named()) readServer(source, name, server);
  for (const [name, command] of keys.map('command').named()) {
    const { path, text } = inlineText(source, command.string('template'));
    const body = locatedAt(command.origin, promptOf(source, path, text, 0));
    readCommand(source, command, name, command.origin, body);
  }
  for (const [name, agent] of keys.map('agent').named()) {
    const why = whyDropped(file);
    if (!why) readAgent(session, agent, name, agent.origin, [inlineText(source, agent.string('prompt')).text]);
    else
      source.lose(
        'dropped',
        agent.origin,
        `The agent ${quote(name)} is not converted, because OpenCode refuses this file: ${why}.`,
      );
  }
}

export function read(source: Source): void {
  const configs = source.files('opencode/config');
  const rules = configs.flatMap(({ path, data }) => permissionsIn(path, data.root));
  const servers = configs
    .flatMap((file) => file.kind.declarations?.(file) ?? [])
    .filter(({ symbol }) => symbol === 'mcp-server')
    .map(({ name }) => [prefixOf(name), name] as const);
  const session = { source, rules: new LaterRules(rules), servers: new Map(servers) };
  reportGuests(source);
  for (const file of ownFiles(source, 'instructions')) addInstructions(source, file);
  const hiding = new Set<WrittenPermission>();
  for (const file of ownFiles(source, 'skill')) {
    const skill = readSkill(source, file);
    const rule = session.rules.overriding({ tool: 'skill', pattern: skill.name });
    const isHidden = rule?.action === 'deny' && rule.pattern === skill.name;
    if (isHidden) hiding.add(rule);
    source.add({
      ...skill,
      manualOnly: isHidden ? new Field(true, skill.origin, 'permission.skill') : undefined,
    });
  }
  for (const file of source.files('command')) {
    const keys = source.keys(
      file,
      file.data.problems.length > 0 ? { type: 'map', ...span(0), entries: [], inline: false } : undefined,
    );
    readCommand(
      source,
      keys,
      declaredName(file, keys),
      startOf(file.path),
      promptOf(source, file.path, file.text, file.data.bodyStart),
    );
  }
  for (const file of loadedAgents(source, 'opencode/agent')) {
    const keys = source.keys(file);
    readAgent(session, keys, declaredName(file, keys), startOf(file.path), bodyOf(file));
  }
  for (const file of configs) readConfig(session, file);
  const { permissions, asksByDefault } = neutralRules(
    source,
    rules.filter((rule) => !hiding.has(rule)),
    session.servers,
  );
  for (const permission of permissions) source.add(permission);
  if (asksByDefault)
    source.add({
      type: 'mode',
      name: 'ask',
      mode: 'ask',
      origin: { path: asksByDefault.path, offset: asksByDefault.range.start },
    });
  else if (configs[0])
    source.lose(
      'narrowed',
      startOf(configs[0].path),
      'OpenCode allows what no rule matches; that default is not converted.',
    );
}
