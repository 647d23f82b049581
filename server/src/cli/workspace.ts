import { Refusal } from '../core/errors';
import { formats, runtimes } from '../core/formats';
import type { Format } from '../core/formats/format';
import { child } from '../core/paths';
import { CONFIG_FILE } from '../core/project/config';
import { Project, type ProjectOptions } from '../core/project/project';
import { strictJson } from '../core/syntax/dialects';
import { listOf, quote } from '../core/words';
import { diskHost, toCorePath } from '../host/disk';
import { parseAhead } from './parse-ahead';

/** The project in the current folder, not scanned yet. */
export function currentProject(options?: ProjectOptions): Project {
  const project = new Project(toCorePath('.'), diskHost(), formats, options);
  const config = project.files.document(child(project.root, CONFIG_FILE));
  const problem = config?.refusal ?? config?.read(strictJson).problems[0]?.message;
  if (problem) throw new Refusal(`${CONFIG_FILE} cannot be read: ${problem}.`);
  return project;
}

/** Steps of a scan, one for each folder and each candidate file, that pass before V8's optimiser would set to work. */
const BEFORE_OPTIMISER = 20;

/** A run ends before most optimising pays: with less of it, Node 20 needs over a third less processor time. */
function restrainOptimiser(): void {
  const { setFlagsFromString } = require('node:v8') as typeof import('node:v8');
  setFlagsFromString('--no-turbo-inlining');
  // Later versions lack this flag, and would say so on standard error.
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=1000000');
}

/** Scans the project. */
export function loaded(project: Project): Project {
  let steps = 0;
  for (const _ of project.scan((paths) => parseAhead(project, paths)))
    if (++steps === BEFORE_OPTIMISER) restrainOptimiser();
  return project;
}

export function existingPath(argument: string): string {
  const path = toCorePath(argument);
  if (!diskHost().stat(path)) throw new Refusal(`${argument} does not exist.`);
  return path;
}

export function runtimeNamed(id: string): Format {
  const format = runtimes.find((each) => each.id === id);
  if (format) return format;
  throw new Refusal(`${quote(id)} is not a runtime. Use ${listOf(runtimes.map((each) => each.id))}.`);
}
