// Reads settings, hooks and MCP servers, of a project or a plugin.
import type { Keys } from '../../../convert/keys';
import type { Field } from '../../../convert/model';
import { type Source, startOf } from '../../../convert/source';
import { isInside, resolve } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import { strictJson } from '../../../syntax/dialects';
import { listOf, quote } from '../../../words';
import { COMPONENTS } from '../plugins/plugin';
import { settingsSources } from '../settings/sources';
import { readHooks } from './hooks';
import { readRules } from './permissions';
import { readServer } from './servers';
import { MODES, modeOf } from './vocabulary';

/** Keys that confine the agent and have no counterpart in the model. */
const GUARDS = [
  'sandbox',
  'blockReadsOutsideWorkingDirectories',
  'blockWritesOutsideWorkingDirectories',
  'disableBypassPermissionsMode',
];

function addHooks(source: Source, events: Keys, root: string): void {
  for (const hook of readHooks(source, events, root).hooks) source.add(hook);
}

function reportGuards(source: Source, keys: Keys): void {
  for (const key of GUARDS) {
    const field = keys.take(key, () => keys.peek(key) || undefined);
    if (field) source.lose('unenforced', field.origin, `The limit that ${quote(key)} sets is not converted.`);
  }
}

/** Returns the names of the servers that the file switches off. */
function readSettingsFile(source: Source, file: AgentFile): Field<string[]> | undefined {
  const { scope, root } = file.place;
  const keys = source.keys(file);
  const permissions = keys.map('permissions');
  readRules(source, permissions, 'deny', scope);
  readRules(source, permissions, 'ask', scope);
  const disabled = keys.strings('disabledMcpjsonServers');
  const isVoid = settingsSources(source.project, root).some((each) => each.path === file.path && each.isVoid);
  if (scope === 'local' || isVoid) {
    for (const each of [keys, permissions]) each.skipAll();
    const why = isVoid ? 'Claude Code ignores this file because of a fault in it' : 'These settings are personal';
    source.lose('dropped', startOf(file.path), `${why}, so only the deny and ask rules are converted.`);
    return disabled;
  }
  readRules(source, permissions, 'allow', scope);
  for (const each of [keys, permissions]) reportGuards(source, each);
  const mode = permissions.take('defaultMode', () => modeOf(permissions.peek('defaultMode')));
  if (mode && source.setup.modes.length === 0)
    source.add({ type: 'mode', name: MODES[mode.value], origin: mode.origin, mode: mode.value });
  if (!keys.flag('disableAllHooks')) addHooks(source, keys.map('hooks'), root);
  return disabled;
}

function addServers(source: Source, servers: Keys, disabled: readonly Field<string[]>[] = []): void {
  for (const [name, keys] of servers.named()) {
    const server = readServer(source, name, keys);
    if (server)
      source.add({ ...server, disabled: disabled.find(({ value }) => value.includes(name))?.with<true>(true) });
  }
}

/** A plugin may leave out the wrapper. */
const unwrapped = (keys: Keys, key: string): Keys => (keys.names().includes(key) ? keys.map(key) : keys);

/** The maps under a manifest's key, which holds one or names files that do. */
function partsOf(source: Source, manifest: Keys, key: string, root: string): Keys[] {
  const listed = manifest.strings(key);
  if (!listed) return [unwrapped(manifest.map(key), key)];
  return listed.value.flatMap((written) => {
    const path = resolve(root, written);
    const document = isInside(root, path) && !source.hasOpened(path) ? source.document(path, listed.origin) : undefined;
    return document ? unwrapped(source.keysOf(path, document.read(strictJson).root), key) : [];
  });
}

export function readSettings(source: Source): void {
  const disabled = source.files('settings').flatMap((file) => readSettingsFile(source, file) ?? []);
  for (const file of source.files('hooks')) addHooks(source, source.keys(file).map('hooks'), file.place.root);
  for (const file of source.files('mcp')) {
    const keys = source.keys(file);
    addServers(
      source,
      file.place.scope === 'plugin' ? unwrapped(keys, 'mcpServers') : keys.map('mcpServers'),
      disabled,
    );
  }
  for (const file of source.files('plugin')) {
    const manifest = source.keys(file);
    for (const events of partsOf(source, manifest, 'hooks', file.place.root)) addHooks(source, events, file.place.root);
    for (const servers of partsOf(source, manifest, 'mcpServers', file.place.root)) addServers(source, servers);
    const rest = manifest.names().filter((key) => ![...COMPONENTS, 'hooks', 'mcpServers', '$schema'].includes(key));
    manifest.skip(...COMPONENTS, ...rest);
    source.lose(
      'dropped',
      startOf(file.path),
      `The plugin's parts are converted, but not its ${listOf(rest.map(quote))}.`,
    );
  }
}
