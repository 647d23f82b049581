import type { Loss, LossKind } from '../../core/convert/losses';
import type { Conversion } from '../../core/convert/plan';
import type { Project } from '../../core/project/project';
import { count, quote } from '../../core/words';
import { type Colour, paint, plain } from '../terminal';

export interface Result extends Conversion {
  outcome: 'written' | 'planned' | 'checked' | 'refused';
  changed: string[];
  /** The target's files without a source: those that fail a check, and those that may be hand-written. */
  stale: string[];
  unmatched: string[];
}

const COLOURS: Record<LossKind, Colour> = {
  unenforced: 'red',
  widened: 'red',
  withheld: 'yellow',
  narrowed: 'yellow',
  dropped: 'cyan',
  approximated: 'dim',
};

function located(project: Project, { origin, ...loss }: Loss): { file: string; line: number } & Omit<Loss, 'origin'> {
  const line = origin.offset > 0 ? project.files.document(origin.path)?.lines.positionAt(origin.offset).line : 0;
  return { file: project.display(origin.path), line: (line ?? 0) + 1, ...loss };
}

export function conversionJson(project: Project, result: Result): unknown {
  const { outcome, changed, stale } = result;
  const shown = (path: string): string => project.display(path);
  return {
    from: result.from.id,
    to: result.to.id,
    outcome,
    written: outcome === 'written' || outcome === 'planned' ? changed.map(shown) : [],
    drifted: outcome === 'checked' ? [...changed, ...stale].map(shown) : undefined,
    withoutSource: outcome === 'checked' ? [...stale, ...result.unmatched].map(shown) : undefined,
    unchanged: result.unchanged.map(shown),
    inPlace: result.inPlace.map(({ path, refusal }) => ({ file: shown(path), refusal })),
    conflicts: result.conflicts.map(({ path, reason }) => ({ file: shown(path), reason })),
    losses: result.losses.map((loss) => located(project, loss)),
    widenings: result.widenings.map(({ id, description, accepted }) => ({ id, description, accepted })),
    notes: result.notes,
  };
}

function summary({ from, to, outcome, changed, stale, conflicts, losses }: Result): string {
  if (outcome === 'refused')
    return `Nothing was written: ${count(conflicts.length, 'existing file')} would change. --force allows that.`;
  const files = changed.length + stale.length;
  const verb = { written: 'written', planned: 'to write', checked: 'out of date' }[outcome];
  const kinds = [...new Set(losses.map(({ kind }) => kind))];
  const tally = kinds.map((kind) => `${losses.filter((loss) => loss.kind === kind).length} ${kind}`).join(', ');
  return `${from.name} to ${to.name}: ${files > 0 ? `${count(files, 'file')} ${verb}` : 'nothing to write'}; ${tally || 'nothing lost'}.`;
}

export function conversionText(project: Project, result: Result): string {
  const { outcome, to } = result;
  const row = (colour: Colour, label: string, text: string): string =>
    `${paint(colour, label.padEnd(12))} ${plain(text)}`;
  const fileRow = (colour: Colour, label: string, path: string, remark?: string): string =>
    row(colour, label, project.display(path) + (remark ? `  ${remark}` : ''));
  const losses = result.losses.map((loss) => {
    const { file, line, kind, message } = located(project, loss);
    return row(COLOURS[kind], kind, `${file}:${line}  ${message}`);
  });
  const label = { written: 'wrote', planned: 'would write', checked: 'out of date', refused: '' }[outcome];
  const conflicts = outcome === 'refused' || outcome === 'planned' ? result.conflicts : [];
  const files = [
    ...result.inPlace.map(({ path }) => fileRow('dim', 'in place', path, `${to.name} reads it where it is.`)),
    ...(label ? result.changed : []).map((path) => fileRow('green', label, path)),
    ...result.stale.map((path) =>
      fileRow('red', label, path, `Nothing converts to it, but ${to.name} loads it. Delete it.`),
    ),
    ...result.unmatched.map((path) => fileRow('yellow', 'no source', path, 'Delete it, unless it is hand-written.')),
    ...conflicts.map(({ path, reason }) => fileRow('red', 'conflict', path, `Needs --force: ${reason}.`)),
  ];
  const withheld = result.widenings.find(({ accepted }) => !accepted);
  const hint = withheld
    ? [`To write what is withheld, add --accept-wider, or name one item: --accept ${quote(withheld.id)}.`]
    : [];
  const closing = [...result.notes, ...hint].map(plain);
  return [losses, files, [...closing, paint('bold', summary(result))]]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
