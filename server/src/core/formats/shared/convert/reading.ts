// Reading that several runtimes have in common.

import type { Keys } from '../../../convert/keys';
import type { Field, McpServer, McpTool, Template, Text, Transport } from '../../../convert/model';
import { type Source, startOf } from '../../../convert/source';
import { templateOf } from '../../../convert/templates';
import { bodyOf } from '../../../convert/text';
import { basename } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import { count, quote } from '../../../words';
import type { Role } from '../../format';
import { whyDropped } from '../refusal';
import { splitMcpName } from '../servers';

/**
 * The files of one role, without those in other runtimes' folders. Those are another setup, and after a conversion in
 * place they are its output.
 */
export function ownFiles(source: Source, wanted: Role | `${string}/${string}`): AgentFile[] {
  return source.files(wanted).filter(({ place }) => place.standing !== 'guest');
}

export function reportGuests(source: Source): void {
  const guests = source.selection.files.filter(({ place }) => place.standing === 'guest');
  if (!guests[0]) return;
  const message = `${source.format.name} also reads ${count(guests.length, 'file')} of other runtimes, such as this one. Convert those from their own runtime.`;
  source.lose('dropped', startOf(guests[0].path), message);
}

/** An agent that the source refuses may hold a limit in a form that we would not see. */
export function loadedAgents(source: Source, kind: `${string}/${string}`): AgentFile[] {
  return source.files(kind).filter((file) => {
    const why = whyDropped(file) ?? file.data.problems[0]?.message;
    if (why) source.lose('dropped', startOf(file.path), `${source.format.name} cannot use this agent either: ${why}.`);
    return !why;
  });
}

/** The name that the file's kind declares. */
export function declaredName(file: AgentFile, keys?: Keys): string {
  keys?.skip('name');
  return file.kind.declarations?.(file)[0]?.name ?? '';
}

export function addInstructions(source: Source, file: AgentFile, body: Text = bodyOf(file)): void {
  const name = source.relative(file.path) || basename(file.path);
  const folder = source.relative(file.place.root);
  source.add({ type: 'instructions', name, origin: startOf(file.path), purpose: 'project', folder, body });
}

export function isAgentsFile(path: string): boolean {
  return basename(path) === 'AGENTS.md';
}

/** A name that stops after `mcp__SERVER__` matches no tool, so it must not be converted as all of them. */
export function mcpToolNamed(name: string): McpTool | undefined {
  const mcp = splitMcpName(name);
  return mcp && name !== `mcp__${mcp.server}__` ? mcp : undefined;
}

/** A server's `cwd`. Every runtime starts a relative one from the project, which an editor has a variable for. */
function folderIn(keys: Keys): Field<string> | undefined {
  const cwd = keys.string('cwd');
  return cwd?.with(cwd.value.replace(/^\$\{workspace(?:Folder|Root)\}/, '.'));
}

/** A server with `command` and `args`, or with `url`. `variables` is as for `templateOf`. */
export function readServer(source: Source, name: string, keys: Keys, variables: RegExp): McpServer | undefined {
  const template = (text: string): Template => templateOf(text, variables);
  const type = keys.string('type')?.value === 'sse' ? 'sse' : 'http';
  const [command, url] = [keys.string('command')?.value, keys.string('url')?.value];
  let transport: Transport | undefined;
  if (command)
    transport = { type: 'stdio', command: template(command), args: (keys.strings('args')?.value ?? []).map(template) };
  else if (url) transport = { type, url: template(url) };
  if (!transport) {
    keys.skipAll();
    source.lose('dropped', keys.origin, `The MCP server ${quote(name)} has neither a command nor a URL.`);
    return undefined;
  }
  const values = command
    ? { env: keys.record('env', template), cwd: folderIn(keys) }
    : { headers: keys.record('headers', template) };
  return { type: 'mcp-server', name, origin: keys.origin, transport, ...values };
}
