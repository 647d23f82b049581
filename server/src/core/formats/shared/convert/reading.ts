// Reading that Copilot, Cursor and OpenCode have in common.
import type { Keys } from '../../../convert/keys';
import type { Hook, HookEvent, McpServer, Template, Text, Tool, Transport } from '../../../convert/model';
import { type Source, startOf } from '../../../convert/source';
import { templateOf } from '../../../convert/templates';
import { bodyOf, marksOf, tokenise } from '../../../convert/text';
import type { AgentFile } from '../../../project/agent-file';
import { count, quote } from '../../../words';
import { scriptsOf } from '../../claude-code/convert/hooks';
import type { Role } from '../../format';
import { whyDropped } from '../refusal';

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
  const [name, folder] = [source.relative(file.path), source.relative(file.place.root)];
  source.add({ type: 'instructions', name, origin: startOf(file.path), purpose: 'project', folder, body });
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
    keys.skip(...keys.names());
    source.lose('dropped', keys.origin, `The MCP server ${quote(name)} has neither a command nor a URL.`);
    return undefined;
  }
  const values = command
    ? { env: keys.record('env', template), cwd: keys.string('cwd') }
    : { headers: keys.record('headers', template) };
  return { type: 'mcp-server', name, origin: keys.origin, transport, ...values };
}

/** The tools of a matcher that is a plain choice of names; any other expression stays foreign. */
export function toolsOfMatcher(matcher: string, toolsNamed: (name: string) => Tool[]): Tool[] {
  const choices = matcher.replace(/^\^?\((?:\?:)?([^()]*)\)\$?$/, '$1').split('|');
  const names = choices.map((choice) => choice.replace(/^\^|\$$/g, ''));
  return names.every((name) => /^[\w:-]+$/.test(name)) ? names.flatMap(toolsNamed) : [{ foreign: matcher }];
}

const PROJECT_FOLDER = /\$(?:(?:CLAUDE|CURSOR)_PROJECT_DIR\b|\{(?:CLAUDE|CURSOR)_PROJECT_DIR(?::-\.)?\})/g;

export function isToolEvent(event: HookEvent): boolean {
  return /-tool|permission/.test(event);
}

/** The parts of a hook that its shell line gives; without a line, the entry is reported. */
export function hookOf(
  source: Source,
  keys: Keys,
  spelt: string,
  event: HookEvent,
  line: string | undefined,
): Hook | undefined {
  const { origin } = keys;
  if (line === undefined) {
    keys.skip(...keys.names());
    const kind = event === 'before-tool' || event === 'permission-request' ? 'unenforced' : 'dropped';
    source.lose(kind, origin, `This ${spelt} hook is not converted: only hooks that run a POSIX shell command are.`);
    return undefined;
  }
  const marks = marksOf(line, PROJECT_FOLDER, () => ({ type: 'variable', name: 'project-folder' }));
  const command = tokenise(keys.path, line, marks).map((part) =>
    typeof part === 'string' ? part : { ...part, origin },
  );
  const scripts = scriptsOf(source, line.replace(PROJECT_FOLDER, '.'), source.root);
  return { type: 'hook', name: `${spelt} ${line}`, origin, event, command, scripts };
}
