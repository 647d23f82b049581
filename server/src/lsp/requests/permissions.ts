// The tool-call tester, the effective permissions and Tidy.
import { Refusal } from '../../core/errors';
import { inlineCode } from '../../core/features/markup';
import { effectivePermissions, testCall, tidyPermissions } from '../../core/formats/claude-code/permissions';
import { settingsSources } from '../../core/formats/claude-code/settings/sources';
import { isInside } from '../../core/paths';
import type { Project } from '../../core/project/project';
import { LinkedTextBuilder } from '../linked-text';
import type { CallVerdict, LinkedText } from '../protocol';
import type { Session } from '../session';
import { toLocation } from '../translate';
import { answer, type Focused, focused } from './answer';
import type { Planner } from './planner';

/** Settings in a subfolder of a monorepo apply to a start in that subfolder. */
function startFolder({ project, path }: Focused): string {
  const place = project.readings(path).find(({ kind }) => kind.role === 'settings')?.place;
  return place && place.scope !== 'user' && isInside(project.root, place.root) ? place.root : project.root;
}

function verdict(project: Project, folder: string, callText: string): CallVerdict {
  const { decision, parts, voidFiles } = testCall(project, folder, callText);
  const ignored = voidFiles.map((path) => `${project.display(path)} has a fault and is ignored`);
  return {
    decision,
    parts: parts.map(({ call, decision: own, by, reason, doubt }) => {
      const notes = [
        by && `by ${by.rule} in ${project.display(by.path)}:${by.line}`,
        reason,
        doubt && `Not certain. ${doubt}`,
        ...ignored,
      ];
      return { call, decision: own, reason: notes.filter(Boolean).join(' · '), rule: by && toLocation(project, by) };
    }),
  };
}

function listing(project: Project, folder: string): LinkedText {
  const { mode, directories, rules, voidFiles, doubt } = effectivePermissions(project, folder);
  const text = new LinkedTextBuilder(project).line('# Effective permissions').line();
  text.line(`Mode: ${mode}. Deny rules decide first, then ask, then allow.`);
  text.line(`Working directories: ${directories.map((path) => project.display(path)).join(', ')}`);
  if (doubt) text.line().line(doubt);
  for (const path of voidFiles) text.line().line({ path }, ' has a fault, so Claude Code ignores all of it.');
  for (const [index, { list, rule, path, range, state, reason, by }] of rules.entries()) {
    if (list !== rules[index - 1]?.list) text.heading(list);
    const mark = state === 'live' ? '' : ` **${state}**${by ? '' : ':'} ${reason ?? ''}`;
    text.line(`- ${inlineCode(rule)} `, { path, offset: range.start }, mark);
  }
  if (rules.length === 0) text.line().line('No settings file holds a rule.');
  return text.build();
}

export function answerPermissions(session: Session, planner: Planner): void {
  answer(session, 'agentwright/testCall', (request) => {
    const focus = focused(session, request);
    return verdict(focus.project, startFolder(focus), request.call);
  });

  answer(session, 'agentwright/permissions', (request) => {
    const focus = focused(session, request);
    return listing(focus.project, startFolder(focus));
  });

  answer(session, 'agentwright/planTidy', (request) => {
    const focus = focused(session, request);
    const { project } = focus;
    const paths = settingsSources(project, startFolder(focus))
      .map(({ path }) => path)
      .filter((path) => project.isReported(path));
    const path = paths.includes(focus.path) ? focus.path : paths.at(-1);
    if (!path) throw new Refusal('This project has no settings file to tidy.');
    const explain = (report: LinkedTextBuilder): unknown =>
      report.line().line('Duplicate and covered rules are removed. No decision changes.');
    return planner.propose({ project, title: 'Tidy permissions', change: tidyPermissions(project, path), explain });
  });
}
