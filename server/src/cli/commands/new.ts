import type { Command } from 'commander';
import { nameProblem, planScaffold } from '../../core/scaffold/plan';
import { SCAFFOLD_KINDS } from '../../core/scaffold/scaffold';
import { Lines } from '../../core/text';
import { applyChange } from '../../host/writer';
import { EXIT, formatOption, plain, print, printJson } from '../terminal';
import { currentProject, runtimeNamed } from '../workspace';

interface Options {
  runtime?: string;
  description?: string;
  format: 'text' | 'json';
}

function create(kind: string, name: string | undefined, options: Options): void {
  const project = currentProject().load();
  const request = {
    kind,
    name: name ?? '',
    runtime: options.runtime && runtimeNamed(options.runtime).id,
    description: options.description,
  };
  const problem = nameProblem(project, request);
  if (problem) {
    process.stderr.write(`agentwright: ${plain(problem.message)}\n`);
    process.exitCode = problem.type === 'taken' ? EXIT.findings : EXIT.failed;
    return;
  }
  const { change, next } = planScaffold(project, request);
  applyChange(change, { destinations: [project.root], originalOf: (path) => project.files.document(path)?.text });
  const written = [...change.operations, ...change.edits].map(({ path }) => project.display(path));
  const { line, character } = new Lines(project.host.readText(next.path)).positionAt(next.range.start);
  const file = project.display(next.path);
  if (options.format === 'json') printJson({ written, next: { file, line: line + 1, column: character + 1 } });
  else if (written.length === 0) print(plain(`${file} has all of it already.`));
  else print(plain([...written.map((path) => `wrote ${path}`), `Write next at ${file}:${line + 1}.`].join('\n')));
}

export function addNew(program: Command): void {
  program
    .command('new')
    .description('create an agent file that grants as little as it can')
    .argument('<kind>', SCAFFOLD_KINDS.join(', '))
    .argument('[name]', 'lower-case letters, digits and hyphens; instructions and settings need none')
    .option('--runtime <runtime>', 'the runtime to write for (default: the first that has the kind)')
    .option('--description <text>', 'what it does and when to use it')
    .addOption(formatOption('text', 'json'))
    .action(create);
}
