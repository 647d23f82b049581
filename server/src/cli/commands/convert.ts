import type { Command } from 'commander';
import type { Loss, LossKind } from '../../core/convert/losses';
import { type Conversion, planConversion } from '../../core/convert/plan';
import { Refusal } from '../../core/errors';
import type { Project } from '../../core/project/project';
import { count, listOf, quote } from '../../core/words';
import { toCorePath } from '../../host/disk';
import { applyChange } from '../../host/writer';
import { type Colour, EXIT, formatOption, paint, plain, print, printJson } from '../terminal';
import { currentProject, existingPath, loaded } from '../workspace';

interface Options {
  to: string;
  from?: string;
  out?: string;
  dryRun?: boolean;
  check?: boolean;
  force?: boolean;
  acceptWider?: boolean;
  accept?: string[];
  format: 'text' | 'json';
}

type Outcome = 'written' | 'planned' | 'checked' | 'refused';

const COLOURS: Record<LossKind, Colour> = {
  unenforced: 'red',
  widened: 'red',
  withheld: 'yellow',
  narrowed: 'yellow',
  dropped: 'cyan',
  approximated: 'dim',
};

function changedPaths({ change }: Conversion): string[] {
  return [...change.edits, ...change.operations].map(({ path }) => path).sort();
}

function located(project: Project, { origin, ...loss }: Loss): { file: string; line: number } & Omit<Loss, 'origin'> {
  const line = origin.offset > 0 ? project.files.document(origin.path)?.lines.positionAt(origin.offset).line : 0;
  return { file: project.display(origin.path), line: (line ?? 0) + 1, ...loss };
}

function jsonReport(project: Project, conversion: Conversion, outcome: Outcome): unknown {
  const shown = (path: string): string => project.display(path);
  const changed = changedPaths(conversion).map(shown);
  return {
    from: conversion.from.id,
    to: conversion.to.id,
    outcome,
    written: outcome === 'written' || outcome === 'planned' ? changed : [],
    drifted: outcome === 'checked' ? changed : undefined,
    unchanged: conversion.unchanged.map(shown),
    inPlace: conversion.inPlace.map(({ path, refusal }) => ({ file: shown(path), refusal })),
    conflicts: conversion.conflicts.map(({ path, reason }) => ({ file: shown(path), reason })),
    losses: conversion.losses.map((loss) => located(project, loss)),
    widenings: conversion.widenings.map(({ id, description, accepted }) => ({ id, description, accepted })),
    notes: conversion.notes,
  };
}

function summary(conversion: Conversion, outcome: Outcome): string {
  const { from, to, conflicts, losses } = conversion;
  const changed = changedPaths(conversion).length;
  if (outcome === 'refused')
    return `Nothing was written: ${count(conflicts.length, 'existing file')} would change. --force allows that.`;
  const verb = { written: 'written', planned: 'to write', checked: 'out of date' }[outcome];
  const kinds = [...new Set(losses.map(({ kind }) => kind))];
  const tally = kinds.map((kind) => `${losses.filter((loss) => loss.kind === kind).length} ${kind}`).join(', ');
  return `${from.name} to ${to.name}: ${changed > 0 ? `${count(changed, 'file')} ${verb}` : 'nothing to write'}; ${tally || 'nothing lost'}.`;
}

function textReport(project: Project, conversion: Conversion, outcome: Outcome): string {
  const row = (colour: Colour, label: string, text: string): string =>
    `${paint(colour, label.padEnd(12))} ${plain(text)}`;
  const losses = conversion.losses.map((loss) => {
    const { file, line, kind, message } = located(project, loss);
    return row(COLOURS[kind], kind, `${file}:${line}  ${message}`);
  });
  const label = { written: 'wrote', planned: 'would write', checked: 'out of date', refused: '' }[outcome];
  const files = [
    ...conversion.inPlace.map(({ path }) =>
      row('dim', 'in place', `${project.display(path)}  ${conversion.to.name} reads it where it is.`),
    ),
    ...(label ? changedPaths(conversion) : []).map((path) => row('green', label, project.display(path))),
    ...(outcome === 'refused' || outcome === 'planned' ? conversion.conflicts : []).map(({ path, reason }) =>
      row('red', 'conflict', `${project.display(path)}  Needs --force: ${reason}.`),
    ),
  ];
  const withheld = conversion.widenings.find(({ accepted }) => !accepted);
  const hint = withheld
    ? [`To write what is withheld, add --accept-wider, or name one item: --accept ${quote(withheld.id)}.`]
    : [];
  const closing = [...conversion.notes, ...hint].map(plain);
  return [losses, files, [...closing, paint('bold', summary(conversion, outcome))]]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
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

function convert(argument: string | undefined, options: Options): void {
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
  const isRefused = conversion.conflicts.length > 0 && !options.force;
  const outcome = options.check ? 'checked' : options.dryRun ? 'planned' : isRefused ? 'refused' : 'written';
  if (outcome === 'written') {
    applyChange(conversion.change, {
      destinations: [conversion.root],
      originalOf: (file) => project.files.document(file)?.text,
    });
  }
  if (options.format === 'json') printJson(jsonReport(project, conversion, outcome));
  else print(textReport(project, conversion, outcome));
  const fails = outcome === 'refused' || (outcome === 'checked' && changedPaths(conversion).length > 0);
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
    .option('--force', 'replace files and settings that differ')
    .option('--accept-wider', 'also write what would let the agent do more than the source does')
    .option('--accept <item>', 'accept the widening of one item; may be repeated', (item, all: string[] = []) => [
      ...all,
      item,
    ])
    .addOption(formatOption('text', 'json'))
    .action(convert);
}
