// What a problem amounts to in the place where its file lies.

import type { Role } from '../formats/format';
import { basename, child, dirname, isInside, relative, stem } from '../paths';
import type { AgentFile } from '../project/agent-file';
import { isCopyOfHome, whyNotCheckedOut } from '../project/other-machines';
import type { Project } from '../project/project';
import { plainValue } from '../syntax/tree';
import type { Problem, Rule, Severity } from './rule';

export const RANK: Record<Severity, number> = { error: 0, warning: 1, info: 2 };

const STORE =
  /(?:^|[/._-])(?:archived?|archives|backups?|bak|deprecated|fixtures?|testdata|vendor|third[_-]party)(?:[\d._-]*)(?:\/|$)/i;
/** A whole setup below one of these is what a test feeds to a program, or what a run left behind. */
const TRIAL = /(?:^|\/)[._]*(?:tests?|e2e|evals?|benchmarks?|snapshots?|runs|tmp|old|legacy|worktrees)_*\//i;
/** Inside a runtime's folder, "backup" and "fixtures" may well name what the prompts are about. */
const RETIRED = /(?:^|\/)[._]*(?:archived|deprecated|archive)_*(?:\/|$)/i;
/** Plugins below one of these are there to be read or copied. */
const SAMPLES = /(?:^|[/._-])references?\/[^/]|(?:^|\/)plugins\/[^/]+\/skills\/[^/]+\/$|(?:^|\/)[._]template\/$/i;
const STAND_IN = /^["']?__[A-Z][A-Z_]*__/;
const BLANK_FORM = /^_?template$|^_.*template|\.template$/i;
const TEMPLATES = /(?:^|\/)[._]*templates?(?:\/|$)/i;
const BLANK = /\{\{[A-Z][A-Z\d_]*\}\}/;

/** An error needs a runtime that the project really uses, reading a place that is meant for it. */
function mayBeError({ project, format, place }: AgentFile): boolean {
  const { targets } = project.config;
  if (targets) return !format.isRuntime || targets.includes(format.id);
  return place.standing === 'own' || (place.standing === 'shared' && project.provesUseOf(format.id));
}

/** Whether the author says so in the frontmatter, or in a notice at the top of the runtime's folder. */
function isMarkedRetired(file: AgentFile): boolean {
  const { project, place, path, format } = file;
  if (file.data.syntax === 'yaml' && plainValue(file.node('archived')) === true) return true;
  const [top = ''] = relative(place.root, path).split('/', 1);
  return format.folders.includes(top) && project.files.isFile(child(place.root, `${top}/DEPRECATED.md`));
}

/** Whether it is plain text that goes with the subagent beside it, as `scout.soul.md` does with `scout.md`. */
function isCompanion({ project, path, kind, data }: AgentFile): boolean {
  const main = kind.role === 'subagent' && !data.range && /^(.+)\.(?!agents?\.)[a-z-]+\.md$/.exec(path)?.[1];
  return Boolean(main) && ['.md', '.agent.md'].some((ending) => project.files.isFile(main + ending));
}

/** Whether it waits below `templates` to be filled in. A runtime's folder there is copied out as it is, faults included. */
function isUnfilledTemplate({ project, place, path, text }: AgentFile): boolean {
  const folder = project.relative(place.scope === 'collection' ? dirname(dirname(path)) : place.root);
  return TEMPLATES.test(folder) && !/(?:^|\/)\./.test(project.relative(path)) && BLANK.test(text);
}

/** Whether the file is stored, tested, translated or there to be filled in, and so is not meant to run where it lies. */
function isSetAside(file: AgentFile): boolean {
  const { project, place, path, kind } = file;
  if (!isInside(project.root, path)) return false;
  if (isMarkedRetired(file) || isCompanion(file) || isUnfilledTemplate(file)) return true;
  // A skill's own folder says what it does.
  const entry = kind.role === 'skill' ? dirname(path) : path;
  if (entry === project.root) return false;
  const holder = project.relative(dirname(entry));
  if (RETIRED.test(holder) || BLANK_FORM.test(entry === path ? stem(path) : basename(entry))) return true;
  if (place.scope === 'collection') return STORE.test(holder) || TRIAL.test(`${holder}/`) || holder.startsWith('docs/');
  const root = isInside(project.root, place.root) ? project.relative(place.root) : '';
  // A plugin's own folder, like a skill's, says what it does.
  const above = place.scope === 'plugin' ? root.slice(0, root.lastIndexOf('/') + 1) : root;
  return STORE.test(above) || TRIAL.test(above) || (place.scope === 'plugin' && SAMPLES.test(`${root}/`));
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
