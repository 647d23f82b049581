import type { Format } from '../formats/format';
import type { Project } from '../project/project';
import type { Loss } from './losses';
import type { Output } from './output';
import { lossesOf, readSetup, writeSetup } from './plan';

export interface Portability {
  runtime: Format;
  /**
   * - `as-is`, `refused`: the runtime reads the file where it is, and loads or refuses it.
   * - `converts`, `withheld`: it needs a converted copy, which is written at once or only if a widening is accepted.
   * - `unsupported`: it has no such thing.
   */
  state: 'as-is' | 'refused' | 'converts' | 'withheld' | 'unsupported';
  losses: Loss[];
}

function stateOf(output: Output, path: string): Portability['state'] {
  if (output.inPlace.refusalOf(path)) return 'refused';
  if (output.inPlace.has(path)) return 'as-is';
  if (output.widenings.all.length > 0) return 'withheld';
  return output.writes.length > 0 ? 'converts' : 'unsupported';
}

/** How one skill, command or subagent would fare in each of the other runtimes. Empty for any other file. */
export function portability(project: Project, path: string): Portability[] {
  const isPortable = project
    .locate(path)
    .some(
      ({ format, kind, place }) =>
        format.converter?.read && !place.neverLoaded && ['skill', 'command', 'subagent'].includes(kind.role),
    );
  if (!isPortable) return [];
  const source = readSetup(project, path);
  const targets = project.formats.filter(
    (format) => format.isRuntime && format.converter?.write && format !== source.format,
  );
  return targets.map((runtime) => {
    const output = writeSetup(source, runtime);
    return { runtime, state: stateOf(output, path), losses: lossesOf(output) };
  });
}
