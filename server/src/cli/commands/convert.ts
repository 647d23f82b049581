import type { Command } from 'commander';
import { type Conversion, planConversion } from '../../core/convert/plan';
import { Refusal } from '../../core/errors';
import { listOf, quote } from '../../core/words';
import { toCorePath } from '../../host/disk';
import { applyChange } from '../../host/writer';
import { conversionJson, conversionText, type Result } from '../reports/conversion';
import { EXIT, formatOption, print, printJson } from '../terminal';
import { currentProject, existingPath, loaded } from '../workspace';

interface Options {
  to: string;
  from?: string;
  out?: string;
  dryRun?: boolean;
  check?: boolean;
  strict?: boolean;
  force?: boolean;
  acceptWider?: boolean;
  accept?: string[];
  format: 'text' | 'json';
}

function refuseUnknown(names: readonly string[], { widenings }: Conversion): void {
  const unknown = names.find(
    (name) => !widenings.some(({ id }) => id === name || id.slice(id.indexOf(':') + 1) === name),
  );
  if (unknown === undefined) return;
  const offered =
    widenings.length > 0 ? `Use ${listOf(widenings.map(({ id }) => quote(id)))}.` : 'This conversion has none.';
  throw new Refusal(`${quote(unknown)} names no widening. ${offered}`);
}

function resultOf(conversion: Conversion, options: Options): Result {
  const changed = [...conversion.change.edits, ...conversion.change.operations].map(({ path }) => path).sort();
  const isRefused = conversion.conflicts.length > 0 && !options.force;
  const outcome = options.check ? 'checked' : options.dryRun ? 'planned' : isRefused ? 'refused' : 'written';
  const leftovers = options.check ? conversion.leftovers() : [];
  const pathsOf = (areStale: boolean): string[] =>
    leftovers.filter(({ isOutput }) => (options.strict || isOutput) === areStale).map(({ path }) => path);
  return { ...conversion, outcome, changed, stale: pathsOf(true), unmatched: pathsOf(false) };
}

function convert(argument: string | undefined, options: Options): void {
  if (options.strict && !options.check) throw new Refusal('--strict goes with --check.');
  const path = existingPath(argument ?? '.');
  const project = loaded(currentProject({ searched: [path] }));
  const conversion = planConversion(project, {
    path,
    from: options.from,
    to: options.to,
    out: options.out === undefined ? undefined : toCorePath(options.out),
    accepted: options.acceptWider ? 'all' : options.accept,
  });
  refuseUnknown(options.accept ?? [], conversion);
  const result = resultOf(conversion, options);
  const { outcome, changed, stale } = result;
  if (outcome === 'written') {
    applyChange(conversion.change, {
      destinations: [conversion.root],
      originalOf: (file) => project.files.document(file)?.text,
    });
  }
  if (options.format === 'json') printJson(conversionJson(project, result));
  else print(conversionText(project, result));
  const fails = outcome === 'refused' || (outcome === 'checked' && changed.length + stale.length > 0);
  process.exitCode = fails ? EXIT.findings : EXIT.done;
}

export function addConvert(program: Command): void {
  program
    .command('convert')
    .description("turn a skill, a subagent or a whole setup into another runtime's files, and list what is lost")
    .argument('[path]', 'what to convert (default: the current folder)')
    .requiredOption('--to <runtime>', 'the runtime to write for')
    .option('--from <runtime>', 'the runtime to read (default: the one that owns the files)')
    .option('--out <folder>', 'the root of the target project (default: in place)')
    .option('--dry-run', 'report and write nothing')
    .option('--check', 'write nothing, and fail if the output is out of date')
    .option('--strict', "with --check, fail too on the target's skills, agents and rules that have no source")
    .option('--force', 'replace files and settings that differ')
    .option('--accept-wider', 'also write what would let the agent do more than the source does')
    .option('--accept <item>', 'accept the widening of one item; may be repeated', (item, all: string[] = []) => [
      ...all,
      item,
    ])
    .addOption(formatOption('text', 'json'))
    .action(convert);
}
