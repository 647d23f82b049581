import type { AgentFile } from '../project/agent-file';
import { refusalsOf } from '../rules/dormant';
import { nameOf, schemaFaults } from '../rules/schema-faults';
import { quote } from '../words';

/** Why its reader drops a whole configuration, as a sentence. A missing key does not count, since a merge may add it. */
export function whyRefused(file: AgentFile): string | undefined {
  const refusals = refusalsOf(file);
  const { unknown, invalid } = file.derive(schemaFaults);
  const faults = [
    ...unknown.map(({ view, entry }) => ({
      outcome: view.inherited('x-unknown'),
      cause: `${quote(entry.key)} is not a known key`,
    })),
    ...invalid.map(({ view, path, expected }) => ({
      outcome: view.inherited('x-invalid'),
      cause: `${nameOf(path)} must be ${expected}`,
    })),
  ];
  const fatal = faults.find(({ outcome }) => outcome?.severity === 'error' && refusals.includes(outcome.effect));
  return fatal && `${fatal.outcome?.effect}: ${fatal.cause}.`;
}
