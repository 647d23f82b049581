import { inSeconds, type Keys } from '../../../convert/keys';
import { Field, type Hook, type HookEvent, type McpServer, type Text, type Tool } from '../../../convert/model';
import { readSkill } from '../../../convert/skills';
import { type Source, startOf } from '../../../convert/source';
import { bodyOf, marksOf, wholeText } from '../../../convert/text';
import { toolsNamed } from '../../../convert/tools';
import type { AgentFile } from '../../../project/agent-file';
import type { Document } from '../../../syntax/document';
import { span } from '../../../text';
import { quote } from '../../../words';
import { matchedTools } from '../../claude-code/convert/hooks';
import { handlersOf, hookOf, isToolEvent, toolsOfMatcher } from '../../shared/convert/hooks';
import {
  addInstructions,
  declaredName,
  loadedAgents,
  ownFiles,
  readServer,
  reportGuests,
} from '../../shared/convert/reading';
import { expandBraces } from '../../shared/glob-lists';
import { importsIn, mayImport } from '../imports';
import { atAnyDepth, scopeOf } from '../scope';
import { listedTools } from '../tools';
import { EVENTS, NATIVE_TOOLS, toolsOf } from './vocabulary';

const VARIABLE = /\$\{(?:env:|input:)?(?<name>[A-Za-z_][\w-]*)(?::-(?<fallback>[^}]*))?\}/g;
const MAX_HOPS = 5;

function instructionsText(source: Source, path: string, document: Document, hops = 0): Text {
  const { project } = source;
  const marks = (hops < MAX_HOPS ? importsIn(project, path, document) : [])
    .filter(({ target }) => project.files.isFile(target) && mayImport(project, path, target))
    .map(({ range, target }) => ({
      range: span(range.start - 1, range.end),
      meaning: source.import(target, { path, offset: range.start }, (inner) =>
        instructionsText(source, target, inner, hops + 1),
      ),
    }));
  return wholeText(path, document.text, marks);
}

function readRule(source: Source, file: AgentFile): void {
  const keys = source.keys(file);
  const origin = startOf(file.path);
  const folder = source.relative(file.place.root);
  const scope = keys.take(file.entry('applyTo') ? 'applyTo' : 'paths', () => true);
  const globs = scopeOf(file)
    .flatMap(expandBraces)
    .map((glob) => atAnyDepth(glob).replace(/^\.?\//, ''));
  const anchored = folder ? (globs.length > 0 ? globs : ['**']).map((glob) => `${folder}/${glob}`) : globs;
  source.add({
    type: 'rule',
    name: (folder && `${folder}/`) + file.path.replace(/^.*\/instructions\/|\.instructions\.md$/g, ''),
    origin,
    body: bodyOf(file),
    description: keys.string('description'),
    globs: anchored.length > 0 ? new Field(anchored, scope?.origin ?? origin, 'applyTo') : undefined,
  });
}

/** Undefined where the file has every tool. */
function toolsIn(file: AgentFile, keys: Keys): Field<Tool[]> | undefined {
  const names = listedTools(file).map(({ name }) => name);
  const field = keys.take('tools', () => [...new Set(names.flatMap(toolsOf))]);
  return names.includes('*') ? undefined : field;
}

function readPrompt(source: Source, file: AgentFile): void {
  const keys = source.keys(file);
  const origin = startOf(file.path);
  const inputs: string[] = [];
  const marks = marksOf(file.text, /\$\{input:([\w-]+)(?![\w-])[^}\n]{0,500}\}/g, ([, name = '']) => {
    if (!inputs.includes(name)) inputs.push(name);
    return name === 'arguments' ? { type: 'arguments' } : { type: 'argument', index: inputs.indexOf(name), name };
  });
  const agent = keys.string('agent') ?? keys.string('mode');
  const tools = toolsIn(file, keys);
  const isReadOnly = agent?.value === 'ask' || agent?.value === 'plan';
  const limits = [
    tools?.with('it has only the listed tools'),
    isReadOnly ? agent.with('it changes nothing') : undefined,
  ];
  source.add({
    type: 'command',
    name: declaredName(file, keys),
    origin,
    description: keys.string('description')?.value ?? '',
    body: bodyOf(file, marks),
    argumentHint: keys.string('argument-hint'),
    runsIn: isReadOnly || agent?.value === 'agent' || agent?.value === 'edit' ? undefined : agent,
    otherLimits: limits.filter((limit) => limit !== undefined),
  });
}

function serverOf(source: Source, name: string, keys: Keys): McpServer | undefined {
  const server = readServer(source, name, keys, VARIABLE);
  if (!server) return undefined;
  if (keys.mentions('${input:')) {
    source.lose(
      'approximated',
      keys.origin,
      `The inputs of ${quote(name)} become environment variables of the same names.`,
    );
  }
  const [tools, timeout] = [keys.strings('tools'), keys.number('timeout')];
  return {
    ...server,
    onlyTools: tools?.value.includes('*') ? undefined : tools,
    timeoutSeconds: inSeconds(timeout),
  };
}

function hooksIn(source: Source, events: Keys): Hook[] {
  return events.names().flatMap((spelt) => {
    const event = (Object.keys(EVENTS) as HookEvent[]).find((each) => EVENTS[each]?.includes(spelt));
    if (!event) return [];
    const named = (matcher: string): Tool[] =>
      /^[A-Z]/.test(spelt) ? matchedTools(matcher) : toolsOfMatcher(matcher, (name) => toolsNamed(name, NATIVE_TOOLS));
    return handlersOf(events, spelt, true).flatMap(({ handler: keys, matcher }): Hook[] => {
      keys.skip('type', 'comment');
      const line = keys.string('bash') ?? keys.string('command') ?? keys.string('linux');
      const hook = hookOf(source, keys, spelt, event, line?.value);
      if (keys.peek('cwd') === '.') keys.skip('cwd');
      if (!hook) return [];
      const scope = isToolEvent(event) ? { tools: matcher?.with([...new Set(named(matcher.value))]) } : { matcher };
      const failsClosed =
        event === 'before-tool' ? new Field<true>(true, keys.origin, 'blocking on any failure') : undefined;
      return [{ ...hook, ...scope, failsClosed, timeoutSeconds: keys.number('timeoutSec') ?? keys.number('timeout') }];
    });
  });
}

function readAgent(source: Source, file: AgentFile): void {
  const keys = source.keys(file);
  const model = keys.string('model');
  const hooks = file.entry('hooks') && keys.map('hooks');
  const servers = file.entry('mcp-servers') && keys.map('mcp-servers');
  keys.skip('include-custom-instructions');
  source.add({
    type: 'subagent',
    name: declaredName(file, keys),
    origin: startOf(file.path),
    description: keys.string('description')?.value ?? '',
    body: bodyOf(file),
    tools: toolsIn(file, keys),
    // Copilot's ids are its own, even for another vendor's model.
    model: model?.with({ name: model.value, provider: 'github-copilot' }),
    effort: keys.string('reasoning-effort'),
    skills: keys.strings('skills'),
    hooks: hooks && new Field(hooksIn(source, hooks), hooks.origin, 'hooks'),
    mcpServers:
      servers &&
      new Field(
        servers.named().flatMap(([name, each]) => serverOf(source, name, each) ?? []),
        servers.origin,
        'mcp-servers',
      ),
  });
}

export function read(source: Source): void {
  reportGuests(source);
  for (const file of ownFiles(source, 'instructions'))
    addInstructions(source, file, instructionsText(source, file.path, file.document));
  for (const file of source.files('copilot/rule')) readRule(source, file);
  for (const file of ownFiles(source, 'skill')) {
    const keys = source.keys(file);
    source.add({
      ...readSkill(source, file, keys),
      argumentHint: keys.string('argument-hint'),
      manualOnly: keys.flag('disable-model-invocation'),
      modelOnly: keys.flag('user-invocable', false),
    });
  }
  for (const file of source.files('copilot/prompt')) readPrompt(source, file);
  for (const file of loadedAgents(source, 'copilot/agent')) readAgent(source, file);
  for (const file of [...source.files('copilot/hooks'), ...source.files('copilot/settings')]) {
    const keys = source.keys(file);
    keys.skip('version');
    if (keys.flag('disableAllHooks')) continue;
    for (const hook of hooksIn(source, keys.map('hooks'))) source.add(hook);
  }
  for (const file of [...source.files('copilot/mcp'), ...source.files('copilot/editor-mcp')]) {
    const servers = source.keys(file).map(file.kind.id === 'copilot/mcp' ? 'mcpServers' : 'servers');
    for (const [name, keys] of servers.named()) {
      const server = serverOf(source, name, keys);
      if (server) source.add(server);
    }
  }
}
