import { inSeconds, type Keys } from '../../../convert/keys';
import type { McpServer, Template } from '../../../convert/model';
import type { Output } from '../../../convert/output';
import { SHELL_SYNTAX, spellTemplate, spellTemplates, templateOf } from '../../../convert/templates';

const VARIABLE = /\$(?:(?<bare>[A-Za-z_]\w*)|\{(?<name>\w+)(?::-(?<fallback>[^}]*))?\})/g;

/** The keys that the settings and a subagent spell differently. */
const KEYS = {
  settings: { http: 'httpUrl', only: 'includeTools', denied: 'excludeTools' },
  agent: { http: 'http_url', only: 'include_tools', denied: 'exclude_tools' },
};

const template = (text: string): Template => templateOf(text, VARIABLE);

export function readServer(name: string, keys: Keys, holder: keyof typeof KEYS): McpServer | undefined {
  const spelling = KEYS[holder];
  const command = keys.string('command');
  const url = command ? undefined : (keys.string(spelling.http) ?? keys.string('url'));
  if (!command && !url) return undefined;
  const type = keys.string('type')?.value === 'sse' ? 'sse' : 'http';
  return {
    type: 'mcp-server',
    name,
    origin: keys.origin,
    transport: command
      ? { type: 'stdio', command: template(command.value), args: (keys.strings('args')?.value ?? []).map(template) }
      : { type, url: template(url?.value ?? '') },
    env: keys.record('env', template),
    headers: keys.record('headers', template),
    cwd: keys.string('cwd'),
    timeoutSeconds: inSeconds(keys.number('timeout')),
    onlyTools: keys.strings(spelling.only),
    deniedTools: keys.strings(spelling.denied),
  };
}

export function serverEntry(out: Output, server: McpServer, holder: keyof typeof KEYS): object | undefined {
  const { transport } = server;
  if (transport.type === 'ws') return out.drop('it reaches remote servers only by HTTP or SSE');
  const spell = (value: Template): string => spellTemplate(out, value, SHELL_SYNTAX);
  const seconds = out.take(server.timeoutSeconds);
  return {
    ...(transport.type === 'stdio'
      ? { command: spell(transport.command), args: transport.args.length > 0 ? transport.args.map(spell) : undefined }
      : { type: transport.type, url: spell(transport.url) }),
    env: spellTemplates(out, server.env, SHELL_SYNTAX),
    headers: spellTemplates(out, server.headers, SHELL_SYNTAX),
    cwd: out.take(server.cwd),
    timeout: seconds && Math.round(seconds * 1000),
    [KEYS[holder].only]: out.take(server.onlyTools),
    [KEYS[holder].denied]: out.take(server.deniedTools),
  };
}
