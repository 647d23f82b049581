import type { Keys } from '../../../convert/keys';
import type { McpServer, Template, Transport } from '../../../convert/model';
import type { Output } from '../../../convert/output';
import type { Source } from '../../../convert/source';
import { SHELL_SYNTAX, spellTemplate, spellTemplates, templateOf } from '../../../convert/templates';
import { quote } from '../../../words';

const VARIABLE = /\$\{(?<name>[A-Za-z_]\w*)(?::-(?<fallback>[^}]*))?\}/g;

const template = (text: string): Template => templateOf(text, VARIABLE);

function transportOf(keys: Keys): Transport | undefined {
  const type = keys.string('type')?.value.replace('streamable-', '') ?? 'stdio';
  if (type === 'stdio') {
    const command = keys.string('command')?.value;
    return command
      ? { type, command: template(command), args: (keys.strings('args')?.value ?? []).map(template) }
      : undefined;
  }
  const url = keys.string('url')?.value;
  return url && (type === 'http' || type === 'sse' || type === 'ws') ? { type, url: template(url) } : undefined;
}

export function readServer(source: Source, name: string, keys: Keys): McpServer | undefined {
  const { origin } = keys;
  const transport = transportOf(keys);
  if (!transport) {
    keys.skipAll();
    source.lose(
      'dropped',
      origin,
      `Claude Code skips the MCP server ${quote(name)} too: it has no command, or no type and URL.`,
    );
    return undefined;
  }
  if (keys.mentions('${CLAUDE_PLUGIN_ROOT}')) {
    source.lose(
      'approximated',
      origin,
      `The MCP server ${quote(name)} runs from the plugin, so set CLAUDE_PLUGIN_ROOT to that folder.`,
    );
  }
  const values =
    transport.type === 'stdio' ? { env: keys.record('env', template) } : { headers: keys.record('headers', template) };
  return { type: 'mcp-server', name, origin, transport, ...values };
}

export function spellServer(out: Output, { transport, env, headers }: McpServer): object {
  const spell = (value: Template): string => spellTemplate(out, value, SHELL_SYNTAX);
  if (transport.type !== 'stdio')
    return { type: transport.type, url: spell(transport.url), headers: spellTemplates(out, headers, SHELL_SYNTAX) };
  const args = transport.args.length > 0 ? transport.args.map(spell) : undefined;
  return { command: spell(transport.command), args, env: spellTemplates(out, env, SHELL_SYNTAX) };
}
