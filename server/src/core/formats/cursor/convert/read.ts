import { type Keys, neutral } from '../../../convert/keys';
import { Field, type HookEvent, type Tool } from '../../../convert/model';
import { readSkill } from '../../../convert/skills';
import { type Source, startOf } from '../../../convert/source';
import { bodyOf } from '../../../convert/text';
import { toolsNamed } from '../../../convert/tools';
import type { AgentFile } from '../../../project/agent-file';
import { span } from '../../../text';
import { quote } from '../../../words';
import { hookOf, isToolEvent, matcherIn, toolsOfMatcher } from '../../shared/convert/hooks';
import {
  addInstructions,
  declaredName,
  loadedAgents,
  ownFiles,
  readServer,
  reportGuests,
} from '../../shared/convert/reading';
import { expandBraces, globsIn } from '../../shared/glob-lists';
import { attachmentOf } from '../attachment';
import { readPermissions } from './permissions';
import { EVENTS, TOOL_NAMES } from './vocabulary';

const VARIABLE = /\$\{(?:env:)?(?<name>[A-Za-z_]\w*)\}/g;

/** Cursor's own events that are a general one for some tools. */
const TOOL_EVENTS: Record<string, [HookEvent, Tool[]]> = {
  beforeShellExecution: ['before-tool', ['shell']],
  afterShellExecution: ['after-tool', ['shell']],
  beforeMCPExecution: ['before-tool', [{ server: '*', tool: '*' }]],
  afterMCPExecution: ['after-tool', [{ server: '*', tool: '*' }]],
  beforeReadFile: ['before-tool', ['read']],
  afterFileEdit: ['after-tool', ['write', 'edit']],
};

function scopeIn(
  source: Source,
  file: AgentFile,
  keys: Keys,
  key: string,
  globs: string[],
): Field<string[]> | undefined {
  const folder = source.relative(file.place.root);
  const origin = keys.take(key, () => true)?.origin ?? startOf(file.path);
  const anchored = globs
    .flatMap(expandBraces)
    .map((glob) => glob.replace(/^(!?)(?:\.?\/)?/, (_, sign) => sign + (folder && `${folder}/`)));
  return anchored.length > 0 ? new Field(anchored, origin, key) : undefined;
}

function readRule(source: Source, file: AgentFile): void {
  const keys = source.keys(file);
  const origin = startOf(file.path);
  const folder = source.relative(file.place.root);
  const attachment = attachmentOf(file);
  const description = keys.string('description');
  const everywhere = attachment.when === 'always' && folder ? ['**'] : [];
  const mentions = file.references.flatMap((each) => (each.type === 'path' && each.relation === 'import' ? each : []));
  const imports = mentions.map(({ range, target }) => ({
    range: span(range.start - 1, range.end),
    meaning: source.import(target, { path: file.path, offset: range.start }),
  }));
  keys.skip('alwaysApply', 'description');
  source.add({
    type: 'rule',
    name: (folder && `${folder}/`) + file.path.replace(/^.*\/\.cursor\/rules\/|\.mdc$/gi, ''),
    origin,
    body: bodyOf(file, imports),
    description: description?.value.trim() ? description : undefined,
    globs: scopeIn(source, file, keys, 'globs', attachment.when === 'matching' ? attachment.globs : everywhere),
    onRequest:
      attachment.when === 'chosen' || attachment.when === 'mentioned'
        ? new Field(true, origin, 'alwaysApply')
        : undefined,
  });
}

function readAgent(source: Source, file: AgentFile): void {
  if (!file.data.range) {
    source.lose('dropped', startOf(file.path), 'This file is not converted: it has no frontmatter.');
    return;
  }
  const keys = source.keys(file);
  const model = keys.string('model');
  source.add({
    type: 'subagent',
    name: declaredName(file, keys),
    origin: startOf(file.path),
    description: keys.string('description')?.value ?? '',
    body: bodyOf(file),
    readOnly: keys.flag('readonly'),
    background: keys.boolean('is_background'),
    model: model?.value === 'inherit' ? undefined : model?.with({ name: model.value, provider: 'cursor' }),
  });
}

function readHooks(source: Source, file: AgentFile): void {
  const top = source.keys(file);
  const events = top.map('hooks');
  top.skip('version');
  for (const spelt of events.names()) {
    const [event = neutral(EVENTS, spelt), only] = (Object.hasOwn(TOOL_EVENTS, spelt) && TOOL_EVENTS[spelt]) || [];
    if (!event) continue;
    for (const keys of events.maps(spelt)) {
      const line = keys.string('type')?.value === 'prompt' ? undefined : keys.string('command')?.value;
      const hook = hookOf(source, keys, spelt, event, line);
      if (!hook) continue;
      const matcher = matcherIn(keys);
      const namesTools = isToolEvent(hook.event) && !only;
      const tools = namesTools
        ? matcher?.with(toolsOfMatcher(matcher.value, (name) => toolsNamed(name, TOOL_NAMES)))
        : undefined;
      source.add({
        ...hook,
        tools: only ? new Field(only, keys.origin, spelt) : tools,
        matcher: isToolEvent(hook.event) ? undefined : matcher,
        otherLimits: only && matcher ? [matcher.with(`it fires only for ${quote(matcher.value)}`)] : undefined,
        timeoutSeconds: keys.number('timeout'),
        failsClosed: keys.flag('failClosed'),
      });
    }
  }
}

function readServers(source: Source, file: AgentFile): void {
  for (const [name, keys] of source.keys(file).map('mcpServers').named()) {
    const server = readServer(source, name, keys, VARIABLE);
    if (server) source.add(server);
  }
}

export function read(source: Source): void {
  reportGuests(source);
  for (const file of ownFiles(source, 'instructions')) addInstructions(source, file);
  for (const file of source.files('rule')) readRule(source, file);
  for (const file of ownFiles(source, 'skill')) {
    const keys = source.keys(file);
    const key = file.entry('paths') ? 'paths' : 'globs';
    const globs = globsIn(file.text, file.node(key)).map(({ text }) => text);
    source.add({
      ...readSkill(source, file, keys),
      manualOnly: keys.flag('disable-model-invocation'),
      globs: scopeIn(source, file, keys, key, globs),
    });
  }
  for (const file of source.files('command')) {
    source.add({
      type: 'command',
      name: declaredName(file),
      origin: startOf(file.path),
      description: '',
      body: bodyOf(file),
    });
  }
  for (const file of loadedAgents(source, 'cursor/agent')) readAgent(source, file);
  for (const file of source.files('hooks')) readHooks(source, file);
  for (const file of source.files('mcp')) readServers(source, file);
  readPermissions(source);
}
