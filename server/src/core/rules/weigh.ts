// What a problem amounts to in the place where its file lies.

import type { Role } from '../formats/format';
import { isInside } from '../paths';
import type { AgentFile } from '../project/agent-file';
import { isCopyOfHome, whyNotCheckedOut } from '../project/other-machines';
import type { Project } from '../project/project';
import type { Problem, Rule, Severity } from './rule';
import { isSetAside } from './set-aside';

export const RANK: Record<Severity, number> = { error: 0, warning: 1, info: 2 };

const STAND_IN = /^["']?__[A-Z][A-Z_]*__/;

/** An error needs a runtime that the project really uses, reading a place that is meant for it. */
function mayBeError({ project, format, place }: AgentFile): boolean {
  const { targets } = project.config;
  if (targets) return !format.isRuntime || targets.includes(format.id);
  return place.standing === 'own' || (place.standing === 'shared' && project.provesUseOf(format.id));
}

/** Whether a loose skill lies where installers look: it is the project, or is below its `skills`, or in a folder at its top. */
function isOnOffer({ project, path }: AgentFile): boolean {
  return !isInside(project.root, path) || /^(?:skills\/|(?:[^/]+\/)?[^/]+$)/.test(project.relative(path));
}

/** Whether the reader only guesses that a loose skill is meant for it, while the project's own program or another runtime loads it. */
function isTaken(file: AgentFile): boolean {
  const { project, place, path, format } = file;
  if (place.scope !== 'collection' || !format.isRuntime) return false;
  return (
    (place.standing !== 'own' && !project.config.targets && !isOnOffer(file)) ||
    project.readings(path).some((other) => other.place.scope !== 'collection' && other.place.standing === 'own')
  );
}

/** A second reader offers another runtime's commands as skills. */
const SERVED_AS: Partial<Record<Role, Role>> = { skill: 'skill', command: 'skill', subagent: 'subagent' };

/** `RUNTIME ROLE` for each sort of file that the project keeps in a runtime's own places. */
function ownRoles(project: Project): string[] {
  return project.memo.summary('own-roles:', () => {
    const readings = project.paths().flatMap((path) => (isInside(project.root, path) ? project.readings(path) : []));
    const own = readings.filter(({ place }) => place.standing === 'own');
    return [...new Set(own.map(({ format, kind }) => `${format.id} ${kind.role}`))].sort();
  });
}

/** Whether the reader has a skill or agent of the same name in a place of its own. */
function hasOwnNamesake({ project, path, format }: AgentFile): boolean {
  const isOwn = (other: string): boolean =>
    project.readings(other).some((reading) => reading.format === format && reading.place.standing === 'own');
  return project
    .definitionsIn(path)
    .filter(({ runtime }) => runtime === format.id)
    .some(({ name, symbol }) =>
      project
        .definitionsNamed(name)
        .some((other) => other.runtime === format.id && other.symbol === symbol && isOwn(other.path)),
    );
}

/** Whether the reader merely comes across a skill or agent: the project gives it none, or gives it its own of that name. */
function isPasserBy(file: AgentFile): boolean {
  const { project, place, format, kind } = file;
  const role = SERVED_AS[kind.role];
  if (!role || place.standing !== 'guest' || place.scope !== 'project' || project.config.targets) return false;
  return !ownRoles(project).includes(`${format.id} ${role}`) || hasOwnNamesake(file);
}

/** Whether the author has nothing to gain from a warning of this rule in this file. */
function gainsNothing(file: AgentFile, rule: Rule): boolean {
  const { project, place } = file;
  if (rule.holdsOnlyInProject && isCopyOfHome(project, place.root)) return true;
  if (rule.concernsUser || rule.holdsUnloaded) return false;
  return isTaken(file) || project.formats.some((format) => format.isInstalled?.(file));
}

function heldDown(severity: Severity, file: AgentFile, rule: Rule): Severity {
  if (severity === 'info' || (!rule.holdsUnloaded && isSetAside(file))) return 'info';
  if (!rule.holdsUnloaded && isPasserBy(file)) return 'info';
  if (severity === 'warning' && gainsNothing(file, rule)) return 'info';
  const highest = file.place.highestSeverity ?? 'error';
  if (RANK[severity] < RANK[highest]) return highest;
  return severity === 'error' && !mayBeError(file) ? 'warning' : severity;
}

function whyIdle(file: AgentFile, { range }: Problem): string | undefined {
  if (file.data.problems.length > 0) return undefined;
  if (STAND_IN.test(file.text.slice(range.start, Math.min(range.end, range.start + 80))))
    return 'It looks like a stand-in that a script replaces.';
  return file.kind.whyIdle?.(file, range);
}

/** Where the format is not the file's first reader, the author decides once whether to serve it too. */
export function isSecondReader({ place, format, kind }: AgentFile): boolean {
  return place.standing === 'guest' || (kind.role === 'skill' && !format.isRuntime);
}

function causeOf({ cause, isSlight, message }: Problem, file: AgentFile, rule: Rule): string | undefined {
  if (cause !== undefined || isSlight || rule.warnsOnce) return cause ?? '';
  return isSecondReader(file) ? message : undefined;
}

export function weigh(
  problem: Problem,
  file: AgentFile,
  rule: Rule,
): Pick<Problem, 'message' | 'cause' | 'isSlight'> & { severity: Severity } {
  const { message, absent } = problem;
  const severity = heldDown(problem.severity ?? rule.severity, file, rule);
  const idle = severity !== 'info' && !rule.holdsUnloaded && whyIdle(file, problem);
  if (idle) return { severity: 'info', message: `${message} ${idle}` };
  if (severity !== 'warning') return { severity, message };
  const excuse = absent && whyNotCheckedOut(file, absent);
  if (excuse) return { severity: 'info', message: `${message} ${excuse}, so it may exist elsewhere.` };
  return { severity, message, cause: causeOf(problem, file, rule), isSlight: problem.isSlight };
}
