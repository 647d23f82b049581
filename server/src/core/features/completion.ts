import type { Project } from '../project/project';
import type { Completion } from './assistant';
import { completeHeader } from './header';
import { completeFromSchema } from './schema-completion';

/** Of equal labels the first stands: a format's own offer says more than the schema's. */
export function complete(project: Project, path: string, offset: number): Completion[] {
  const offers = project
    .agentFiles(path)
    .filter(({ place }) => place.standing !== 'guest')
    .flatMap((file) => [
      ...file.assistants.flatMap((assistant) => assistant.complete?.(file, offset) ?? []),
      ...completeFromSchema(file, offset),
      ...completeHeader(file, offset),
    ]);
  const seen = new Set<string>();
  return offers.filter(({ label }) => !seen.has(label) && seen.add(label));
}
