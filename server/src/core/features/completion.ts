import type { Project } from '../project/project';
import { lineAround, type Range, span } from '../text';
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
  // In broken data a key may seem to run on, and editors drop an offer that leaves the line.
  const line = lineAround(project.files.document(path)?.text ?? '', offset);
  const clipped = ({ start, end }: Range): Range => span(Math.max(start, line.start), Math.min(end, line.end));
  return offers
    .filter(({ label }) => !seen.has(label) && seen.add(label))
    .map((offer) => ({ ...offer, range: clipped(offer.range) }));
}
