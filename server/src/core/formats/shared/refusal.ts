import type { AgentFile } from '../../project/agent-file';
import { repeatedKeys } from '../../rules/duplicate-key';
import { firstError } from '../../rules/first-error';
import { nameOf, schemaFaults } from '../../rules/schema-faults';

/** Why the runtime drops a file, for kinds in which every error costs the whole file. */
export function refusalOf(file: AgentFile): string | undefined {
  return file.derive(firstError)?.message.replace(/\.$/, '');
}

/** Why the runtime drops a file, as far as its kind and schema tell. It runs no rule, so a rule may ask. */
export function whyDropped(file: AgentFile): string | undefined {
  const { kind, data } = file;
  if (kind.onSyntaxError?.severity === 'error' && data.problems[0]) {
    return `its ${data.syntax.toUpperCase()} does not parse (${data.problems[0].message})`;
  }
  if (kind.onDuplicateKey?.severity === 'error' && repeatedKeys(data.root).length > 0) return 'a key is given twice';
  const { missing, invalid } = file.derive(schemaFaults);
  const absent = missing.find(({ view }) => view.inherited('x-invalid')?.severity === 'error');
  if (absent) return data.range ? `"${absent.key}" is missing` : 'it has no frontmatter';
  const bad = invalid.find(({ view }) => view.inherited('x-invalid')?.severity === 'error');
  return bad && `${nameOf(bad.path)} must be ${bad.expected}`;
}
