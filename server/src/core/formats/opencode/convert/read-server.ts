import { inSeconds, type Keys } from '../../../convert/keys';
import type { Template } from '../../../convert/model';
import type { Source } from '../../../convert/source';
import { templateOf } from '../../../convert/templates';
import { quote } from '../../../words';

const template = (text: string): Template => templateOf(text, /\{env:(?<name>\w+)\}/g);

export function readServer(source: Source, name: string, keys: Keys): void {
  const { origin } = keys;
  const type = keys.string('type')?.value;
  const [command, ...args] = (type === 'local' && keys.strings('command')?.value.map(template)) || [];
  const url = type === 'remote' ? keys.string('url')?.value : undefined;
  const transport = command
    ? ({ type: 'stdio', command, args } as const)
    : url && ({ type: 'http', url: template(url) } as const);
  const readsFile = keys.mentions('{file:');
  if (!transport || readsFile) {
    keys.skipAll();
    source.lose(
      'dropped',
      origin,
      `The MCP server ${quote(name)} is not converted: ${readsFile ? 'only OpenCode fills in {file:…}' : 'it has neither a command nor a URL'}.`,
    );
    return;
  }
  const timeout = keys.number('timeout');
  const values = command
    ? { env: keys.record('environment', template), cwd: keys.string('cwd') }
    : { headers: keys.record('headers', template) };
  const disabled = keys.flag('enabled', false) ?? keys.flag('disabled');
  source.add({
    type: 'mcp-server',
    name,
    origin,
    transport,
    ...values,
    disabled,
    timeoutSeconds: inSeconds(timeout),
  });
}
