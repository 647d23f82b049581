import { AgentFile } from '../project/agent-file';
import type { Finding } from './rule';
import { checkReading } from './run';

/** The first error that a file would draw in its reader's own folder, whether or not the project uses that reader. */
export function firstError({ project, path, document, format, kind, place }: AgentFile): Finding | undefined {
  const own = new AgentFile(project, path, document, { format, kind, place: { ...place, standing: 'own' } });
  // A runtime refuses a file that is set aside like any other.
  return checkReading(own, ({ message, severity }, _, rule) => ({ message, severity: severity ?? rule.severity })).find(
    ({ severity }) => severity === 'error',
  );
}
