import { afterMoves, type Change, editsByPath, type FileOperation, movesOf } from '../../core/change';
import { Refusal } from '../../core/errors';
import type { Project } from '../../core/project/project';
import { applyEdits } from '../../core/text';
import { checkChange } from '../../host/write-checks';
import { applyChange } from '../../host/writer';
import { LinkedTextBuilder } from '../linked-text';
import type { Plan, PlanStep } from '../protocol';
import type { Session } from '../session';
import { toPath, toUri } from '../translate';
import { stepsOf } from '../workspace-edit';
import { answer } from './answer';

export interface Proposal {
  project: Project;
  title: string;
  change: Change;
  /** Files whose own content would be lost. */
  conflicts?: ReadonlySet<string>;
  /** Adds to the report, above the list of files. */
  explain?(report: LinkedTextBuilder): void;
}

interface Held extends Proposal {
  id: number;
  originals: Map<string, string | undefined>;
}

function filesOf({
  project,
  change,
  conflicts,
}: Proposal): { path: string; to: string; status: Plan['files'][number]['status'] }[] {
  const statuses = new Map<string, Plan['files'][number]['status']>(change.edits.map(({ path }) => [path, 'changed']));
  for (const { type, path } of change.operations) {
    if (type === 'write' || type === 'link') statuses.set(path, project.files.entry(path) ? 'changed' : 'new');
    else
      for (const file of project.files.isFolder(path) ? project.files.listDeep(path) : [path])
        statuses.set(file, type === 'move' ? 'changed' : 'deleted');
  }
  const moves = movesOf(change);
  return [...statuses].map(([path, status]) => ({
    path,
    to: afterMoves(moves, path),
    status: conflicts?.has(path) ? 'replaced' : status,
  }));
}

/** Holds the change that the editor is previewing. */
export class Planner {
  private held: Held | undefined;

  constructor(private readonly session: Session) {
    answer(session, 'agentwright/plannedText', ({ id, uri }) => this.textAfter(id, toPath(uri)));
    answer(session, 'agentwright/plannedSteps', ({ id }) => this.steps(this.get(id)));
    answer(session, 'agentwright/finishPlan', ({ id }) => this.finish(this.get(id)));
  }

  propose(proposal: Proposal): Plan {
    const { project, title, explain } = proposal;
    const files = filesOf(proposal);
    const originals = new Map(files.map(({ path }) => [path, project.files.document(path)?.text]));
    this.held = { ...proposal, id: (this.held?.id ?? 0) + 1, originals };
    const report = new LinkedTextBuilder(project).line(`# ${title}`);
    explain?.(report);
    report.heading('Files');
    for (const { path, to, status } of files) {
      const name = status === 'new' ? project.display(path) : { path };
      report.line(to === path ? `- ${status}: ` : '- moved: ', name, to === path ? '' : ` to ${project.display(to)}`);
    }
    if (files.length === 0) report.line('There is nothing to change.');
    const listed = files.map(({ path, to, status }) => ({ uri: toUri(path), to: toUri(to), status }));
    return { id: this.held.id, files: listed, report: report.build(), widenings: [] };
  }

  textAfter(id: number, path: string): string {
    return this.plannedText(this.get(id), path);
  }

  private get(id: number): Held {
    if (this.held?.id !== id) throw new Refusal('This preview is out of date. Run the command again.');
    return this.held;
  }

  private plannedText({ project, change, originals }: Held, to: string): string {
    const made = change.operations.find(({ type, path }) => path === to && (type === 'write' || type === 'link'));
    if (made?.type === 'link') return `(a link to ${made.target})`;
    if (made?.type === 'write') {
      const text = Buffer.from(made.content).toString();
      return text.includes('\0') ? `(${made.content.length} bytes, copied as they are)` : text;
    }
    const moves = movesOf(change);
    const path = originals.has(to) ? to : [...originals.keys()].find((each) => afterMoves(moves, each) === to);
    return path && project.mayShow(path)
      ? applyEdits(originals.get(path) ?? '', editsByPath(change).get(path) ?? [])
      : '';
  }

  private steps({ project, change, originals }: Held): PlanStep[] {
    this.session.service.changedOnDisk([...originals.keys()]);
    const altered = [...originals].find(([path, text]) => project.files.document(path)?.text !== text);
    if (altered)
      throw new Refusal(`${project.display(altered[0])} has changed since the preview. Run the command again.`);
    checkChange(change, [project.root]);
    this.session.noteRepairedMoves(change);
    return stepsOf(project, change, ({ path, content, replace }) => [
      {
        kind: 'create',
        uri: toUri(path),
        options: { overwrite: replace },
        base64: Buffer.from(content).toString('base64'),
      },
    ]);
  }

  private finish({ project, change }: Held): null {
    const { host, service } = this.session;
    const operations = change.operations.flatMap((each): FileOperation[] => {
      if (each.type === 'write' && each.mode !== undefined) return [{ ...each, content: host.readBytes(each.path) }];
      return each.type === 'link' ? [each] : [];
    });
    applyChange({ edits: [], operations }, { destinations: [project.root], originalOf: () => undefined });
    service.changedOnDisk(
      change.operations.flatMap((each) => (each.type === 'move' ? [each.path, each.to] : [each.path])),
    );
    this.session.schedule();
    return null;
  }
}
