import type { Keys } from '../../../convert/keys';
import type { Decision, Field, McpServer, Template } from '../../../convert/model';
import type { Output } from '../../../convert/output';
import type { Source } from '../../../convert/source';
import { withoutEditorVariables } from '../../../convert/templates';
import { quote } from '../../../words';

export interface ServerTable {
  enabled?: boolean;
  disabled_tools?: string[];
  default_tools_approval_mode?: string;
  tools?: Record<string, { approval_mode: string }>;
  [key: string]: unknown;
}

type Values = Field<Record<string, Template>> | undefined;

const APPROVALS: Record<string, Decision> = { approve: 'allow', prompt: 'ask' };

function merged(...fields: Values[]): Values {
  return fields.find(Boolean)?.with(Object.assign({}, ...fields.map((field) => field?.value)));
}

function readApproval(source: Source, keys: Keys, key: string, server: string, tool: string): void {
  const field = keys.choice(key, APPROVALS);
  if (field)
    source.add({
      type: 'permission',
      name: `${server}/${tool}`,
      origin: field.origin,
      decision: field.value,
      tool: { server, tool },
    });
}

export function readServers(source: Source, servers: Keys): void {
  for (const [name, keys] of servers.named()) {
    const [command, url] = [keys.string('command'), keys.string('url')];
    if (!command && !url) continue;
    const forwarded = keys.strings('env_vars');
    const bearer = keys.string('bearer_token_env_var');
    source.add({
      type: 'mcp-server',
      name,
      origin: keys.origin,
      transport: command
        ? { type: 'stdio', command: [command.value], args: (keys.strings('args')?.value ?? []).map((each) => [each]) }
        : { type: 'http', url: [url?.value ?? ''] },
      env: merged(
        forwarded?.with(Object.fromEntries(forwarded.value.map((variable) => [variable, [{ variable }]]))),
        keys.record('env', (text) => [text]),
      ),
      headers: merged(
        keys.record('http_headers', (text) => [text]),
        keys.record('env_http_headers', (variable) => [{ variable }]),
        bearer?.with({ Authorization: ['Bearer ', { variable: bearer.value }] }),
      ),
      cwd: keys.string('cwd'),
      timeoutSeconds: keys.number('tool_timeout_sec'),
      disabled: keys.flag('enabled', false),
      onlyTools: keys.strings('enabled_tools'),
      deniedTools: keys.strings('disabled_tools'),
    });
    readApproval(source, keys, 'default_tools_approval_mode', name, '*');
    for (const [tool, each] of keys.map('tools').named()) readApproval(source, each, 'approval_mode', name, tool);
  }
}

function literalOf(template: Template): string | undefined {
  return template.every((part) => typeof part === 'string') ? template.join('') : undefined;
}

/** The variable that is all of a template, after `prefix`. */
function loneVariable(template: Template, prefix?: string): string | undefined {
  if (prefix !== undefined && template[0] !== prefix) return undefined;
  const [part, ...rest] = prefix === undefined ? template : template.slice(1);
  return typeof part === 'object' && rest.length === 0 ? part.variable : undefined;
}

function shellWord(template: Template): string {
  const escaped = (text: string): string => text.replace(/["\\`$]/g, '\\$&');
  const parts = template.map((part) => {
    if (typeof part === 'string') return escaped(part);
    return part.fallback === undefined
      ? `\${${part.variable}}`
      : `\${${part.variable}:-${escaped(part.fallback).replaceAll('}', '\\}')}}`;
  });
  return `"${parts.join('')}"`;
}

function nonEmpty<Value extends object>(value: Value): Value | undefined {
  return Object.keys(value).length > 0 ? value : undefined;
}

/** Codex expands nothing and forwards a variable only under its own name, so any other use needs a shell. */
function localServer(out: Output, server: McpServer, written: Template[]): ServerTable {
  const words = written.map((word) => withoutEditorVariables(out, word));
  const pairs = Object.entries(out.take(server.env) ?? {}).map(
    ([key, value]) => [key, withoutEditorVariables(out, value)] as const,
  );
  const fixed = pairs.flatMap(([key, value]) => (literalOf(value) === undefined ? [] : [[key, literalOf(value)]]));
  const isForwarded = (key: string, value: Template): boolean =>
    loneVariable(value) === key && !(value[0] as { fallback?: string }).fallback;
  const computed = pairs.filter(([key, value]) => literalOf(value) === undefined && !isForwarded(key, value));
  const variables = [...words, ...pairs.map(([, value]) => value)]
    .flat()
    .flatMap((part) => (typeof part === 'string' ? [] : part.variable));
  const rest = {
    env: nonEmpty(Object.fromEntries(fixed)),
    env_vars: nonEmpty([...new Set(variables)]),
    cwd: out.take(server.cwd),
  };
  const [command, ...args] = words.map(literalOf);
  if (computed.length === 0 && command !== undefined && !args.includes(undefined))
    return { command, args: nonEmpty(args), ...rest };
  out.lose('approximated', undefined, 'Codex expands no variables, so this server starts through "sh", which does.');
  const assignments = computed.map(([key, value]) => shellWord([`${key}=`, ...value]));
  const line = ['exec', ...(assignments.length > 0 ? ['env', ...assignments] : []), ...words.map(shellWord)].join(' ');
  return { command: 'sh', args: ['-c', line], ...rest };
}

function remoteServer(out: Output, server: McpServer, address: Template): ServerTable | undefined {
  const url = literalOf(address.map((part) => (typeof part === 'string' ? part : (part.fallback ?? part))));
  if (url === undefined) return out.drop('its address holds a variable, which Codex does not expand');
  if (literalOf(address) === undefined)
    out.lose('approximated', undefined, 'Codex expands no variables, so the address has their default values.');
  const fixed: [string, string][] = [];
  const named: [string, string][] = [];
  let bearer: string | undefined;
  for (const [key, value] of Object.entries(out.take(server.headers) ?? {})) {
    const token = /^authorization$/i.test(key) ? loneVariable(value, 'Bearer ') : undefined;
    const [text, variable] = [literalOf(value), loneVariable(value)];
    if (token) bearer = token;
    else if (text !== undefined) fixed.push([key, text]);
    else if (variable) named.push([key, variable]);
    else
      out.lose(
        'dropped',
        server.headers,
        `Codex cannot build the header ${quote(key)} from text and a variable. Name one that holds it all in env_http_headers.`,
      );
    if ((token || variable) && value.some((part) => typeof part !== 'string' && part.fallback)) {
      out.lose('approximated', server.headers, `Codex has no default values, so ${token ?? variable} must be set.`);
    }
  }
  return {
    url,
    bearer_token_env_var: bearer,
    http_headers: nonEmpty(Object.fromEntries(fixed)),
    env_http_headers: nonEmpty(Object.fromEntries(named)),
  };
}

export function serverTable(out: Output, server: McpServer): ServerTable | undefined {
  const { transport } = server;
  if (transport.type === 'sse' || transport.type === 'ws')
    return out.drop('it reaches remote servers only by streamable HTTP');
  const table =
    transport.type === 'stdio'
      ? localServer(out, server, [transport.command, ...transport.args])
      : remoteServer(out, server, transport.url);
  return (
    table && {
      ...table,
      enabled: out.take(server.disabled) && false,
      tool_timeout_sec: out.take(server.timeoutSeconds),
      enabled_tools: out.take(server.onlyTools),
      disabled_tools: out.take(server.deniedTools)?.slice(),
    }
  );
}
