// Many warnings with one cause are one decision. The first counts the others, which keep their fixes as information.
import { addTo } from '../groups';
import type { AgentFile } from '../project/agent-file';
import type { Project } from '../project/project';
import type { Finding, Rule } from './rule';
import { withoutSuppressed } from './suppression';
import { isSecondReader } from './weigh';

/** Fewer warnings than this are no flood, and each stands. */
const CROWD = 4;
/** Ends the name of a cause whose faults are slight; without it, the name is that of their graver kin. */
const SLIGHT = '\0slight';

/** What one reader finds in a file. */
export interface Reviewed {
  file: AgentFile;
  rules: readonly Rule[];
  findings: Finding[];
}

interface Alike {
  cause: string;
  findings: Finding[];
  /** Whether other files' warnings of the cause count together with these. */
  spansFiles: boolean;
}

function alikeIn({ file, rules, findings }: Reviewed): Alike[] {
  const groups = new Map<string, Finding[]>();
  for (const finding of withoutSuppressed(findings, file.document)) {
    const { rule, cause, isSlight } = finding;
    if (cause !== undefined) addTo(groups, `${file.kind.id}:${rule}:${cause}${isSlight ? SLIGHT : ''}`, finding);
  }
  return [...groups].map(([cause, group]) => {
    const [{ rule, isSlight }] = group as [Finding];
    // What fails for a file's own runtime is shown in that file, whatever other files hold.
    const spansFiles = Boolean(isSlight || isSecondReader(file) || rules.find(({ id }) => id === rule)?.spansFiles);
    return { cause, findings: group, spansFiles };
  });
}

/** Notes a file's causes, and expires the findings of the few other files for which that changes something. */
function recordCauses(project: Project, path: string, groups: readonly Alike[]): void {
  const { tally, config } = project;
  const isCounted = ({ findings }: Alike): boolean =>
    project.isReported(path) && !config.levelOf((findings[0] as Finding).rule, project.relative(path));
  const counts = new Map(
    groups.filter(isCounted).map(({ cause, findings }) => [project.detach(cause), findings.length]),
  );
  const real = counts.size > 0 ? project.files.unlinked(path) : path;
  for (const [cause, before] of tally.record(path, real, counts)) {
    const after = tally.spreadOf(cause);
    const isFew = Math.min(before?.places ?? 0, after?.places ?? 0) < CROWD;
    const carriers = [before, after].flatMap((spread) => (spread ? tally.namesWith(cause, spread.first) : []));
    const slight = before && after ? undefined : tally.spreadOf(cause + SLIGHT);
    const affected = [
      ...(isFew ? tally.namesWith(cause) : carriers),
      ...(slight ? tally.namesWith(cause + SLIGHT, slight.first) : []),
    ];
    for (const other of affected) if (other !== path) project.expireFindings(other);
  }
}

function lower(project: Project, path: string, { cause, findings, spansFiles }: Alike): void {
  const [first] = findings as [Finding];
  const spread = spansFiles && project.isReported(path) ? project.tally.spreadOf(cause) : undefined;
  const places = spread?.places ?? findings.length;
  const isOutweighed = first.isSlight && project.tally.spreadOf(cause.slice(0, -SLIGHT.length)) !== undefined;
  if (!isOutweighed && places < (first.isSlight ? 2 : CROWD)) return;
  const carrier = isOutweighed || (spread && spread.first < project.files.unlinked(path)) ? undefined : first;
  for (const finding of findings) if (finding !== carrier) finding.severity = 'info';
  if (carrier) carrier.message += ` There ${places > 2 ? 'are' : 'is'} ${places - 1} more like it.`;
}

export function lowerRepeats(project: Project, path: string, reviews: readonly Reviewed[]): void {
  const groups = reviews.flatMap((review) => (review.findings.length > 0 ? alikeIn(review) : []));
  recordCauses(project, path, groups);
  for (const group of groups) lower(project, path, group);
}
