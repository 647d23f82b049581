// Many warnings with one cause are one decision. The first counts the others, which keep their fixes as information.
import type { AgentFile } from '../project/agent-file';
import type { Project } from '../project/project';
import type { Spread } from '../project/tally';
import type { Finding, Rule } from './rule';
import { withoutSuppressed } from './suppression';
import { isSecondReader } from './weigh';

/**
 * From how many places on they draw one warning: those of one cause, those of a slight cause, and any that read alike.
 * The sort starts a group's name.
 */
const CROWD = { grave: 4, slight: 2, flood: 10 };
type Sort = keyof typeof CROWD;

/** What tells one message of a flood from the next: names, paths and counts. */
const PARTICULARS = /"[^"]*"|\S*[/\d]\S*/g;

/** What one reader finds in a file. */
export interface Reviewed {
  file: AgentFile;
  rules: readonly Rule[];
  findings: Finding[];
}

interface Alike {
  sort: Sort;
  /** The kind of file, the rule and the cause. */
  subject: string;
  findings: Finding[];
  /** Whether other files' warnings count together with these. */
  spansFiles: boolean;
}

function nameOf({ sort, subject }: Pick<Alike, 'sort' | 'subject'>): string {
  return `${sort}:${subject}`;
}

/** Floods come first. */
function alikeIn({ file, rules, findings }: Reviewed): Alike[] {
  const groups = new Map<string, Alike>();
  const add = (finding: Finding, sort: Sort, cause: string, spansFiles: boolean): void => {
    const subject = `${file.kind.id}:${finding.rule}:${cause}`;
    const group = groups.get(nameOf({ sort, subject })) ?? { sort, subject, findings: [], spansFiles };
    groups.set(nameOf(group), group);
    group.findings.push(finding);
  };
  for (const finding of withoutSuppressed(findings, file.document)) {
    const { cause, isSlight, severity, message } = finding;
    const rule = severity === 'warning' ? rules.find(({ id }) => id === finding.rule) : undefined;
    if (!rule) continue;
    // What fails for a file's own runtime is shown in that file, unless it comes in floods.
    const spansFiles = cause !== undefined && Boolean(isSlight || rule.spansFiles || isSecondReader(file));
    if (cause !== undefined) add(finding, isSlight ? 'slight' : 'grave', cause, spansFiles);
    if (!spansFiles && !rule.warnsEach && !rule.holdsUnloaded)
      add(finding, 'flood', message.replace(PARTICULARS, ''), true);
  }
  return [...groups.values()].sort((a, b) => CROWD[b.sort] - CROWD[a.sort]);
}

/** Notes a file's causes, and expires the findings of the few other files for which that changes something. */
function recordCauses(project: Project, path: string, groups: readonly Alike[]): void {
  const { tally, config } = project;
  const isCounted = ({ findings }: Alike): boolean =>
    project.isReported(path) && !config.levelOf((findings[0] as Finding).rule, project.relative(path));
  const counts = new Map(
    groups.filter(isCounted).map((group) => [project.detach(nameOf(group)), group.findings.length]),
  );
  const real = counts.size > 0 ? project.files.unlinked(path) : path;
  const carriersOf = (name: string, spread: Spread | undefined): string[] =>
    spread ? tally.namesWith(name, spread.first) : [];
  for (const [name, before] of tally.record(path, real, counts)) {
    const after = tally.spreadOf(name);
    const crowd = CROWD[name.slice(0, name.indexOf(':')) as Sort];
    const isCrossed = (before?.places ?? 0) < crowd !== (after?.places ?? 0) < crowd;
    const slight = name.replace(/^grave/, 'slight');
    const affected = [
      ...(isCrossed ? tally.namesWith(name) : []),
      ...((after?.places ?? 0) < crowd ? [] : [...carriersOf(name, before), ...carriersOf(name, after)]),
      ...(before && after ? [] : carriersOf(slight, tally.spreadOf(slight))),
    ];
    for (const other of affected) if (other !== path) project.expireFindings(other);
  }
}

/** Returns whether the group was large enough. */
function lower(project: Project, path: string, group: Alike): boolean {
  const { sort, subject, findings, spansFiles } = group;
  const spread = spansFiles && project.isReported(path) ? project.tally.spreadOf(nameOf(group)) : undefined;
  const places = spread?.places ?? findings.length;
  const isOutweighed = sort === 'slight' && project.tally.spreadOf(nameOf({ sort: 'grave', subject })) !== undefined;
  if (!isOutweighed && places < CROWD[sort]) return false;
  const carrier = isOutweighed || (spread && spread.first < project.files.unlinked(path)) ? undefined : findings[0];
  for (const finding of findings) if (finding !== carrier) finding.severity = 'info';
  if (carrier) carrier.message += ` There ${places > 2 ? 'are' : 'is'} ${places - 1} more like it.`;
  return true;
}

export function lowerRepeats(project: Project, path: string, reviews: readonly Reviewed[]): void {
  const groups = reviews.flatMap((review) => (review.findings.length > 0 ? alikeIn(review) : []));
  if (groups.length === 0 && !project.tally.has(path)) return;
  recordCauses(project, path, groups);
  const settled = new Set<Finding>();
  for (const group of groups) {
    if (group.findings.some((finding) => settled.has(finding)) || !lower(project, path, group)) continue;
    for (const finding of group.findings) settled.add(finding);
  }
}
