import { tomlWriter } from '../../libraries';

/** A multi-line basic string, so that a prompt stays readable. */
function longString(text: string): string {
  const escaped = text
    .replaceAll('\\', '\\\\')
    .replace(/"(?=""|"?$)/g, '\\"')
    .replace(/[^\P{Cc}\n\t]/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `"""\n${escaped}"""`;
}

/** A TOML file of short values, then one long text, then tables. Undefined values are left out. */
export function tomlWithText(values: object, key: string, text: string, tables: object = {}): string {
  const write = (value: object): string =>
    tomlWriter()
      .stringify(JSON.parse(JSON.stringify(value)))
      .trim();
  const head = [write(values), `${key} = ${longString(text)}`].filter(Boolean).join('\n');
  return `${[head, write(tables)].filter(Boolean).join('\n\n')}\n`;
}
