import type { Command } from 'commander';
import { Refusal } from '../../core/errors';
import { summariseContext } from '../../core/features/context-summary';
import { runtimes } from '../../core/formats';
import { dirname, isInside } from '../../core/paths';
import type { ContextRequest } from '../../core/project/context';
import type { Project } from '../../core/project/project';
import { listOf } from '../../core/words';
import { contextReport } from '../reports/context';
import { formatOption, print, printJson } from '../terminal';
import { currentProject, existingPath, loaded, runtimeNamed } from '../workspace';

interface Options {
  runtime: string;
  all?: boolean;
  format: 'text' | 'json';
}

/** A folder is where the runtime starts. A file is worked on from the current folder, if it lies below that. */
function requestFor(project: Project, path: string): ContextRequest {
  if (project.files.isFolder(path)) return { folder: path };
  return { folder: isInside(project.root, path) ? project.root : dirname(path), file: path };
}

function context(argument: string, options: Options): void {
  const format = runtimeNamed(options.runtime);
  if (!format.context) {
    const able = runtimes.filter((each) => each.context).map(({ id }) => id);
    throw new Refusal(`${format.name} has no start-up context to show. Use ${listOf(able)}.`);
  }
  const path = existingPath(argument);
  const project = loaded(currentProject({ alsoSearched: [path] }));
  const request = requestFor(project, path);
  const summary = summariseContext(project, format.context(project, request));
  const file = request.file && project.display(request.file);
  if (options.format === 'text') {
    print(contextReport(summary, { runtime: format.name, file, showsAll: options.all ?? false }));
    return;
  }
  // Absolute paths serve the editor; the command line's paths are relative.
  const portable = JSON.stringify({ runtime: format.id, ...summary }, (key, value) =>
    key === 'path' ? undefined : value,
  );
  printJson(JSON.parse(portable));
}

export function addContext(program: Command): void {
  program
    .command('context')
    .description('show what a runtime loads, in what order and at what cost')
    .argument('[path]', 'a folder to start in, or a file to work on', '.')
    .option('--runtime <id>', 'whose context to show', runtimes[0]?.id)
    .option('--all', 'list every file that loads later or never')
    .addOption(formatOption('text', 'json'))
    .action(context);
}
