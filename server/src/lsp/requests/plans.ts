// The changes that the editor previews: conversions, scaffolds, refactorings and renames from the side bar.
import type { LossKind } from '../../core/convert/losses';
import { type Conversion, planConversion } from '../../core/convert/plan';
import { Refusal } from '../../core/errors';
import { namedIn } from '../../core/features/navigation';
import { rename } from '../../core/features/rename';
import { nameProblem, planScaffold } from '../../core/scaffold/plan';
import { Document } from '../../core/syntax/document';
import { refactoringChange } from '../handlers/actions';
import type { LinkedTextBuilder } from '../linked-text';
import type { Session } from '../session';
import { toRange, toUri } from '../translate';
import { answer, focused } from './answer';
import type { Planner } from './planner';

const LOSS_TITLES: Record<LossKind, string> = {
  unenforced: 'Not enforced: these guards do not hold there',
  widened: 'Widened: the agent may do more, as you accepted',
  withheld: 'Withheld: the agent could have done more',
  narrowed: 'Narrowed: the agent may do less',
  dropped: 'Dropped',
  approximated: 'Approximated',
};

function explainConversion(report: LinkedTextBuilder, { losses, notes, inPlace, conflicts, to }: Conversion): void {
  for (const note of notes) report.line().line(note);
  if (losses.length === 0) report.line().line('Nothing is lost.');
  for (const [index, { kind, origin, message }] of losses.entries()) {
    if (kind !== losses[index - 1]?.kind) report.heading(LOSS_TITLES[kind]);
    report.line('- ', origin, ` ${message}`);
  }
  if (conflicts.length > 0) report.heading('Replaced after your confirmation');
  for (const { path, reason } of conflicts) report.line('- ', { path }, `: ${reason}`);
  if (inPlace.length > 0) report.heading(`Left in place: ${to.name} reads these where they are`);
  for (const { path } of inPlace) report.line('- ', { path });
}

export function answerPlans(session: Session, planner: Planner): void {
  answer(session, 'agentwright/planConversion', (request) => {
    const { project, path } = focused(session, request);
    const conversion = planConversion(project, { ...request, path });
    const plan = planner.propose({
      project,
      title: `${conversion.from.name} to ${conversion.to.name}`,
      change: conversion.change,
      conflicts: new Set(conversion.conflicts.map((each) => each.path)),
      explain: (report) => explainConversion(report, conversion),
    });
    return { ...plan, widenings: conversion.widenings.map(({ id, description }) => ({ id, description })) };
  });

  answer(
    session,
    'agentwright/nameProblem',
    (request) => nameProblem(focused(session, request).project, request)?.message ?? null,
  );

  answer(session, 'agentwright/planScaffold', (request) => {
    const { project } = focused(session, request);
    const { change, next } = planScaffold(project, request);
    const plan = planner.propose({ project, title: `New ${request.kind}`, change });
    const written = new Document(
      planner.textAfter(plan.id, next.path) || (project.files.document(next.path)?.text ?? ''),
    );
    return { ...plan, cursor: { uri: toUri(next.path), range: toRange(written, next.range) } };
  });

  answer(session, 'agentwright/planRefactoring', (request) => {
    const target = session.target(request);
    if (!target) throw new Refusal('This is no longer an agent file.');
    return planner.propose({
      project: target.project,
      title: request.title,
      change: refactoringChange(target, request),
    });
  });

  answer(session, 'agentwright/planRename', (request) => {
    const { project, path } = focused(session, request);
    const named = namedIn(project, path, request.name);
    if (!named) throw new Refusal('That name is no longer in the file.');
    const { change, mentions } = rename(project, named, request.newName);
    const explain = (report: LinkedTextBuilder): void => {
      if (mentions.length > 0) report.heading('Mentions in prose, which stay as they are');
      for (const mention of mentions) report.line('- ', { path: mention.path, offset: mention.range.start });
    };
    return planner.propose({ project, title: `Rename ${request.name} to ${request.newName}`, change, explain });
  });
}
