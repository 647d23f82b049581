import type { Command } from 'commander';
import { fixAll } from '../../core/features/fix';
import { isInside } from '../../core/paths';
import type { Project } from '../../core/project/project';
import { checkFiles, checkFolders } from '../../core/rules/run';
import { applyChange } from '../../host/writer';
import { githubReport } from '../reports/github';
import { jsonReport } from '../reports/json';
import { buildReport } from '../reports/report';
import { sarifReport } from '../reports/sarif';
import { textReport } from '../reports/text';
import { EXIT, formatOption, print } from '../terminal';
import { currentProject, existingPath, loaded } from '../workspace';

const WRITERS = { text: textReport, json: jsonReport, sarif: sarifReport, github: githubReport };

interface Options {
  fix?: boolean;
  strict?: boolean;
  format: keyof typeof WRITERS;
}

function fix(project: Project, paths: string[], targets: string[]): number {
  const { change, fixed, originals } = fixAll(project, paths);
  applyChange(change, { destinations: [project.root, ...targets], originalOf: (path) => originals.get(path) });
  return fixed;
}

function check(args: string[], options: Options): void {
  const targets = (args.length > 0 ? args : ['.']).map(existingPath);
  const project = loaded(currentProject({ alsoSearched: targets, onStale: options.fix ? () => {} : undefined }));
  const isWanted = (path: string): boolean =>
    targets.some((target) => isInside(target, path)) && project.isReported(path);
  const paths = project.paths().filter(isWanted);
  const fixed = options.fix ? fix(project, paths, targets) : undefined;
  const folders = [...project.unreadableFolders].filter((folder) => isWanted(folder) && project.files.exists(folder));
  const findings = [...checkFolders(project, folders), ...checkFiles(project, paths)];
  const report = { ...buildReport(project, findings), files: paths.length, fixed };
  print(WRITERS[options.format](report));
  const fails = report.findings.some(
    ({ severity }) => severity === 'error' || (options.strict && severity === 'warning'),
  );
  process.exitCode = fails ? EXIT.findings : EXIT.done;
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('report what the runtimes will drop, ignore or misread')
    .argument('[path...]', 'files and folders to report on (default: the current folder)')
    .option('--fix', 'apply the safe fixes')
    .option('--strict', 'fail on warnings too')
    .addOption(formatOption(...Object.keys(WRITERS)))
    .action(check);
}
