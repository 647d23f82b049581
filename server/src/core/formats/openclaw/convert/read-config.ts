import { inSeconds, type Keys } from '../../../convert/keys';
import { type BuiltInTool, Field, type Origin, type Template, type Tool, type Transport } from '../../../convert/model';
import type { Source } from '../../../convert/source';
import { templateOf } from '../../../convert/templates';
import { wholeText } from '../../../convert/text';
import { toolLabel, toolsOverlap } from '../../../convert/tools';
import { child, isInside } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import { quote } from '../../../words';
import { expandTool } from '../automation/tools';
import { modelOf, TOOL_NAMES, toolsIn } from './vocabulary';

const VARIABLE = /(?<!\$)\$\{(?<name>[A-Z_][A-Z\d_]*)\}/g;

/** As far as the neutral tools go. */
const PROFILES = new Map([
  ['minimal', []],
  ['messaging', ['sessions_spawn', 'ask_user', 'bundle-mcp']],
]);

/** Keys that confine the agent and have no counterpart in the model. */
const GUARDS = ['byProvider', 'toolsBySender', 'fs', 'sandbox', 'subagents', '$include'];

interface Policy {
  /** Absent: all. */
  allowed?: Field<Tool[]>;
  denied?: Field<Tool[]>;
  /** Set when each new command needs approval. */
  asks?: Origin;
  otherLimits: Field<string>[];
}

function allowedBy(keys: Keys): Field<Tool[]> | undefined {
  const [profile, allow, extra] = [keys.string('profile'), keys.strings('allow'), keys.strings('alsoAllow')];
  const base = PROFILES.get(profile?.value ?? '');
  const ofProfile = base && profile?.with(toolsIn([...base, ...(extra?.value ?? [])]));
  if (!allow?.value.length || allow.value.includes('*')) return ofProfile;
  const isInProfile = (tool: Tool): boolean => ofProfile?.value.some((each) => toolsOverlap(each, tool)) ?? true;
  return allow.with(toolsIn(allow.value).filter(isInProfile));
}

function limitsIn(keys: Keys, names: readonly string[]): Field<string>[] {
  return names.flatMap((key) => keys.take(key, () => `${quote(key)} sets`) ?? []);
}

function readPolicy(keys: Keys): Policy {
  const deny = keys.strings('deny');
  const exec = keys.map('exec');
  const [mode, ask] = [exec.string('mode') ?? exec.string('security'), exec.string('ask')];
  // Without the list of approved commands, which is kept elsewhere, an allowlist lets none run.
  const stopsShell = mode?.value === 'deny' || (mode?.value === 'allowlist' && (ask?.value ?? 'off') === 'off');
  const asks = [mode, ask].find((field) => field && !['full', 'off'].includes(field.value));
  const denied = [...toolsIn(deny?.value ?? []), ...(stopsShell ? (['shell'] as const) : [])];
  return {
    allowed: allowedBy(keys),
    denied: denied.length > 0 ? (deny ?? mode)?.with(denied) : undefined,
    asks: stopsShell ? undefined : asks?.origin,
    otherLimits: limitsIn(keys, GUARDS),
  };
}

function addPermissions(source: Source, { allowed, denied, asks, otherLimits }: Policy): void {
  const rules = new Map<string, { tool: Tool; origin: Origin }>();
  if (allowed) {
    const all: Tool[] = [...(Object.keys(TOOL_NAMES.builtIn) as BuiltInTool[]), { server: '*', tool: '*' }];
    for (const tool of all.filter((each) => !allowed.value.some((one) => toolsOverlap(one, each)))) {
      rules.set(toolLabel(tool), { tool, origin: allowed.origin });
    }
    const some = allowed.value.filter((tool) => typeof tool !== 'string' && 'server' in tool && tool.server !== '*');
    if (some.length > 0 && !allowed.value.some((tool) => toolLabel(tool) === '*/*')) {
      source.lose('unenforced', allowed.origin, 'The limit to the listed MCP tools is not converted.');
    }
  }
  for (const tool of denied?.value ?? []) {
    // Denying one of OpenClaw's own tools says nothing about another runtime's.
    const isOwn = typeof tool !== 'string' && 'foreign' in tool && expandTool(tool.foreign).length > 0;
    const { origin } = denied as Field<Tool[]>;
    if (isOwn) source.lose('dropped', origin, `Only OpenClaw has the denied tool ${quote(toolLabel(tool))}.`);
    else rules.set(toolLabel(tool), { tool, origin });
  }
  for (const [name, rule] of rules) source.add({ type: 'permission', decision: 'deny', name, ...rule });
  if (asks && !rules.has('shell'))
    source.add({ type: 'permission', decision: 'ask', name: 'exec', tool: 'shell', origin: asks });
  for (const { origin, value } of otherLimits)
    source.lose('unenforced', origin, `The limit that ${value} is not converted.`);
}

function template(text: string): Template {
  return templateOf(text, VARIABLE).map((part) =>
    typeof part === 'string' ? part.replace(/\$(?=\$\{[A-Z_])/g, '') : part,
  );
}

function transportOf(keys: Keys): Transport | undefined {
  const [command, url] = [keys.string('command'), keys.string('url')];
  const kind = (keys.string('transport') ?? keys.string('type'))?.value;
  if (command)
    return { type: 'stdio', command: template(command.value), args: keys.strings('args')?.value.map(template) ?? [] };
  return url && { type: kind === 'streamable-http' || kind === 'http' ? 'http' : 'sse', url: template(url.value) };
}

function readServer(source: Source, name: string, keys: Keys): void {
  const transport = transportOf(keys);
  if (!transport) {
    source.lose('dropped', keys.origin, `The MCP server ${quote(name)} has neither a command nor a URL.`);
    return;
  }
  const [filter, timeout] = [keys.map('toolFilter'), keys.number('requestTimeoutMs')];
  source.add({
    type: 'mcp-server',
    name,
    origin: keys.origin,
    transport,
    env: keys.record('env', template),
    headers: keys.record('headers', template),
    cwd: keys.string('cwd'),
    timeoutSeconds: inSeconds(timeout),
    disabled: keys.flag('enabled', false),
    onlyTools: filter.strings('include'),
    deniedTools: filter.strings('exclude'),
  });
}

/** A further agent, whose workspace gives its prompt. */
function readAgent(source: Source, name: string, keys: Keys, workspace: string): void {
  const paths = ['AGENTS.md', 'SOUL.md', 'IDENTITY.md'].map((file) => child(workspace, file));
  const parts = paths
    .filter((path, index) => index === 0 || source.project.files.isFile(path))
    .flatMap((path) => {
      const text = source.document(path, keys.origin)?.text;
      return text === undefined ? [] : [wholeText(path, text)];
    });
  const { allowed, denied, asks, otherLimits } = readPolicy(keys.map('tools'));
  const model = keys.string('model');
  if (keys.peek('cwd') === '.') keys.skip('cwd');
  source.add({
    type: 'subagent',
    name,
    origin: keys.origin,
    description: keys.string('description')?.value ?? '',
    body: parts.flatMap((part, index) => (index > 0 ? ['\n', ...part] : part)),
    displayName: keys.string('name'),
    model: model?.with(modelOf(model.value)),
    tools: allowed,
    deniedTools: denied,
    otherLimits: [
      ...otherLimits,
      ...limitsIn(keys, ['sandbox']),
      ...(asks ? [new Field('its commands need approval', asks, 'exec')] : []),
    ],
  });
}

function readAgents(source: Source, file: AgentFile, agents: Keys, main: string): void {
  const { project } = source;
  const defaults = agents.map('defaults');
  agents.skip('ownership');
  defaults.skip('workspace', 'systemAgent');
  const guards = limitsIn(defaults, ['sandbox']);
  const listed = agents.maps('list').map((keys) => [keys.string('id')?.value ?? 'main', keys] as const);
  for (const [name, keys] of [...agents.map('entries').named(), ...listed]) {
    const written = keys.string('workspace')?.value ?? `.openclaw/workspace${name === 'main' ? '' : `-${name}`}`;
    const workspace = project.absolute(written, file.place.root);
    if (
      workspace !== main &&
      (name !== 'main' || (isInside(source.root, workspace) && project.files.isFolder(workspace)))
    ) {
      readAgent(source, name, keys, workspace);
      continue;
    }
    keys.map('subagents').skip('allowAgents');
    guards.push(...limitsIn(keys, ['sandbox']));
    addPermissions(source, readPolicy(keys.map('tools')));
  }
  addPermissions(source, { otherLimits: guards });
}

/** `main` is the workspace that is being converted. */
export function readConfig(source: Source, file: AgentFile, main: string): void {
  const keys = source.keys(file);
  keys.skip('meta', 'wizard');
  const policy = readPolicy(keys.map('tools'));
  addPermissions(source, { ...policy, otherLimits: [...policy.otherLimits, ...limitsIn(keys, ['$include'])] });
  for (const [name, server] of keys.map('mcp').map('servers').named()) readServer(source, name, server);
  readAgents(source, file, keys.map('agents'), main);
}
