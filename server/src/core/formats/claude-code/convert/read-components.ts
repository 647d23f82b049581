// Reads skills, commands and subagents.
import type { Keys } from '../../../convert/keys';
import { type Command, Field, type Skill, type Subagent, type Tool } from '../../../convert/model';
import { type Source, startOf } from '../../../convert/source';
import { bodyOf } from '../../../convert/text';
import { dirname, stem } from '../../../paths';
import { parseRule } from '../../../permissions/rule';
import type { AgentFile } from '../../../project/agent-file';
import { isString } from '../../../syntax/tree';
import { listOf, quote } from '../../../words';
import { isSkillFile, skillFolderName } from '../../skill-places';
import { claudeFrontmatter, isTrue, liveKeys } from '../frontmatter';
import { commandNames } from '../skills/names';
import { isDeadMcpGlob } from '../tools';
import { readScope } from './globs';
import { readHooks } from './hooks';
import { rulesAt, usesAt, usesOf } from './permissions';
import { promptOf } from './prompt-text';
import { readServer } from './servers';
import { modelOf, modeOf, toolsOf, withoutRemoved } from './vocabulary';

function words(keys: Keys, key: string): Field<string[]> | undefined {
  const field = keys.strings(key);
  return field?.with(field.value.flatMap((value) => value.split(/[\s,]+/)).filter(Boolean));
}

function commonKeys(
  source: Source,
  file: AgentFile,
  keys: Keys,
): Pick<Subagent, 'model' | 'effort' | 'hooks' | 'otherLimits'> {
  const model = keys.string('model');
  // A plugin's subagent runs without its hooks.
  const declared = file.kind.id === 'claude-code/plugin-subagent' ? undefined : keys.map('hooks');
  const { hooks = [], losesGuard } = (declared && readHooks(source, declared, file.place.root)) ?? {};
  return {
    model: model && model.value.toLowerCase() !== 'inherit' ? model.with(modelOf(model.value)) : undefined,
    effort: keys.take('effort', (node) =>
      isString(node) && /^(?:low|medium|x?high|max)$/.test(node.value) ? node.value : undefined,
    ),
    hooks: declared && hooks.length > 0 ? new Field(hooks, declared.origin, 'hooks') : undefined,
    otherLimits: declared && losesGuard ? [new Field('a hook checks its calls', declared.origin, 'hooks')] : undefined,
  };
}

function keysOf(source: Source, file: AgentFile): Keys {
  const { state, problems } = file.document.read(claudeFrontmatter);
  const origin = { path: file.path, offset: problems[0]?.range.start ?? 0 };
  if (state === 'failed')
    source.lose(
      'dropped',
      origin,
      `Claude Code cannot parse this frontmatter, so none of its keys is converted: ${problems[0]?.message}.`,
    );
  return source.keysOf(file.path, liveKeys(file));
}

function readPrompt(source: Source, file: AgentFile, name: string): Omit<Command, 'type'> {
  const keys = keysOf(source, file);
  const alias = keys.string('name');
  if (alias && alias.value !== name && file.kind.role === 'skill') {
    source.lose(
      'dropped',
      alias.origin,
      `The skill keeps its folder's name, ${quote(name)}; its second name ${quote(alias.value)} is lost.`,
    );
  }
  const isFork = keys.choice('context', { fork: true });
  const agent = isFork && keys.string('agent');
  return {
    name,
    origin: startOf(file.path),
    description: ['description', 'when_to_use'].flatMap((key) => keys.string(key)?.value.trim() || []).join(' '),
    body: promptOf(source, file, words(keys, 'arguments')?.value ?? []),
    license: keys.string('license'),
    compatibility: keys.string('compatibility'),
    metadata: keys.record('metadata', String),
    // A hint in brackets is a list to YAML.
    argumentHint: keys.take('argument-hint', (node) =>
      isString(node) ? node.value : file.text.slice(node.start, node.end) || undefined,
    ),
    manualOnly: keys.flag('disable-model-invocation', true, isTrue),
    modelOnly: keys.flag('user-invocable', false, isTrue),
    approvedTools: usesAt(source, file, keys, 'allowed-tools', 'allow'),
    deniedTools:
      usesAt(source, file, keys, 'disallowed-tools', 'deny') ?? usesAt(source, file, keys, 'disallowedTools', 'deny'),
    runsIn: agent && agent.value !== 'general-purpose' ? agent : isFork?.with(''),
    globs: file.kind.role === 'skill' ? keys.take('paths', () => readScope(file.document, '')) : undefined,
    ...commonKeys(source, file, keys),
  };
}

export function readSkill(source: Source, file: AgentFile): Skill {
  return {
    type: 'skill',
    ...readPrompt(source, file, skillFolderName(file.path)),
    files: source.resources(dirname(file.path), file.path),
  };
}

export function readCommand(source: Source, file: AgentFile): Command | Skill {
  const prompt = readPrompt(source, file, (commandNames(file)[0]?.name ?? stem(file.path)).replaceAll(':', '/'));
  return isSkillFile(file.path)
    ? { type: 'skill', ...prompt, files: source.resources(dirname(file.path), file.path) }
    : { type: 'command', ...prompt };
}

/** In a subagent's lists, a rule stands for its whole tool. */
function toolsAt(source: Source, file: AgentFile, keys: Keys, key: string): Field<Tool[]> | undefined {
  const field = rulesAt(file, keys, key, 'deny');
  const partial = field?.value.find(({ content }) => content !== undefined);
  if (field && partial) {
    source.lose(
      'approximated',
      field.origin,
      `Claude Code reads ${quote(partial.text)} here as all of ${partial.tool}, and so it is converted.`,
    );
  }
  if (key === 'tools' && field?.value.some(({ tool }) => tool === '*')) return undefined;
  // A target that knows such a wildcard would grant tools that the subagent never had. As a denial it may stay.
  const idle = field?.value.filter(({ tool }) => key === 'tools' && isDeadMcpGlob(tool, 'allow')) ?? [];
  if (field && idle.length > 0) {
    const names = listOf(idle.map(({ text }) => quote(text)));
    source.lose('dropped', field.origin, `Claude Code gives a subagent nothing for ${names}, so it is not converted.`);
  }
  return field?.with(
    withoutRemoved(
      field.value
        .filter((rule) => !idle.includes(rule))
        .flatMap(({ tool }) => (tool === '*' ? usesOf(parseRule(tool, 'deny')).map((use) => use.tool) : toolsOf(tool))),
    ),
  );
}

function inlineServers(source: Source, file: AgentFile, keys: Keys): Subagent['mcpServers'] {
  const field = keys.list('mcpServers');
  const servers = (field?.value ?? []).flatMap((node) => {
    if (isString(node))
      source.lose(
        'dropped',
        { path: file.path, offset: node.start },
        `The binding to the MCP server ${quote(node.value)} is not converted.`,
      );
    return source
      .keysOf(file.path, node)
      .named()
      .flatMap(([name, server]) => readServer(source, name, server) ?? []);
  });
  return servers.length > 0 ? field?.with(servers) : undefined;
}

/** With `knownAs`, the file is named from outside and needs neither a name nor a description. */
export function readSubagent(source: Source, file: AgentFile, knownAs?: string): Subagent | undefined {
  const origin = startOf(file.path);
  const isInPlugin = file.place.scope === 'plugin';
  const keys = keysOf(source, file);
  const ownName = keys.string('name')?.value || (isInPlugin ? stem(file.path) : '');
  const name = knownAs ?? ownName;
  const description = keys.string('description')?.value.replaceAll('\\n', '\n') ?? '';
  if (!isInPlugin && !knownAs && (!description || !/^[^-:][^:]{0,255}$/.test(name))) {
    keys.skipAll();
    source.lose(
      'dropped',
      origin,
      'Claude Code does not load this subagent either: it needs a valid name and a description.',
    );
    return undefined;
  }
  const isBroken = file.document.read(claudeFrontmatter).state === 'failed';
  const common = commonKeys(source, file, keys);
  return {
    type: 'subagent',
    name,
    origin,
    description,
    body: bodyOf(file),
    tools: toolsAt(source, file, keys, 'tools'),
    deniedTools: toolsAt(source, file, keys, 'disallowedTools'),
    mode: isInPlugin ? undefined : keys.take('permissionMode', () => modeOf(keys.peek('permissionMode'))),
    maxTurns: keys.number('maxTurns'),
    skills: words(keys, 'skills'),
    mcpServers: isInPlugin ? undefined : inlineServers(source, file, keys),
    background: keys.take('background', isTrue),
    color: keys.string('color'),
    ...common,
    otherLimits: isBroken ? [new Field('its broken frontmatter may set', origin, 'tools')] : common.otherLimits,
  };
}
