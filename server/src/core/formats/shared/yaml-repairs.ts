// Steps that several runtimes take before they retry frontmatter. Which values they take them for differs.
import { parseYaml } from '../../syntax/yaml';
import { span, type TextEdit } from '../../text';

export function isValidYaml(source: string): boolean {
  return parseYaml(source, span(0, source.length)).problems.length === 0;
}

/** Turns the value that starts at an offset into a quoted text. */
export function quoting(start: number, value: string): TextEdit {
  return { range: span(start, start + value.length), text: JSON.stringify(value) };
}
