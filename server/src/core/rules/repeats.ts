// Many warnings with one cause are one decision. The first counts the others, which keep their fixes as information.
import { addTo } from '../groups';
import type { AgentFile } from '../project/agent-file';
import type { Project } from '../project/project';
import type { Finding, Problem, Rule } from './rule';
import { withoutSuppressed } from './suppression';
import { isSecondReader, weigh } from './weigh';

/** Fewer warnings than this are no flood, and each stands. */
const CROWD = 4;

interface Spread {
  /** The first file by name that has it. */
  first: string;
  places: number;
}

function keyOf({ cause, isSlight }: Pick<Problem, 'cause' | 'isSlight'>): string {
  return `${isSlight ? 'slight' : 'grave'}:${cause}`;
}

/** The reported files by their kind, each under one of its names. */
function peersIn(project: Project): Map<string, string[]> {
  return project.memo.get('peers:', () => {
    const peers = new Map<string, string[]>();
    const seen = new Set<string>();
    for (const path of project.paths().filter((each) => project.isReported(each))) {
      for (const { kind } of project.readings(path)) {
        const real = `${kind.id}:${project.files.unlinked(path)}`;
        if (!seen.has(real)) addTo(peers, kind.id, path);
        seen.add(real);
      }
    }
    return peers;
  });
}

function causesIn(project: Project, path: string, kind: string, rule: Rule): string[] {
  return project.memo.get(`causes:${rule.id}:${kind}:${path}`, () => {
    const file = project.agentFile(path, kind);
    if (!file || file.document.refusal || project.config.levelOf(rule.id, project.relative(path))) return [];
    const warnings: (Pick<Finding, 'rule' | 'range'> & { key: string })[] = [];
    try {
      rule.check(file, (problem) => {
        const weighed = weigh(problem, file, rule);
        if (weighed.cause !== undefined) warnings.push({ rule: rule.id, range: problem.range, key: keyOf(weighed) });
      });
    } catch {
      // That file's own check reports the failure.
    }
    return project.detach(withoutSuppressed(warnings, file.document).map(({ key }) => key));
  });
}

function spreadsOf(project: Project, kind: string, rule: Rule): Record<string, Spread | undefined> {
  return project.memo.summary(`spreads:${rule.id}:${kind}`, () => {
    const spreads: Record<string, Spread> = Object.create(null);
    for (const path of peersIn(project).get(kind) ?? []) {
      for (const cause of causesIn(project, path, kind, rule)) {
        spreads[cause] ??= { first: path, places: 0 };
        spreads[cause].places++;
      }
    }
    return spreads;
  });
}

export function lowerRepeats(findings: Finding[], file: AgentFile, rules: readonly Rule[]): Finding[] {
  const { project, path, kind } = file;
  const alike = new Map<string, Finding[]>();
  for (const finding of withoutSuppressed(findings, file.document))
    if (finding.cause !== undefined) addTo(alike, `${finding.rule}:${keyOf(finding)}`, finding);
  for (const group of alike.values()) {
    const [first] = group as [Finding];
    const { cause, isSlight } = first;
    const rule = rules.find(({ id }) => id === first.rule) as Rule;
    // What fails for a file's own runtime is shown in that file, whatever other files hold.
    const spreads = isSlight || rule.spansFiles || isSecondReader(file) ? spreadsOf(project, kind.id, rule) : {};
    const spread = spreads[keyOf(first)];
    const places = spread?.places ?? group.length;
    const isOutweighed = isSlight && spreads[keyOf({ cause })] !== undefined;
    if (!isOutweighed && places < (isSlight ? 2 : CROWD)) continue;
    const carrier = isOutweighed || (spread && spread.first < path) ? undefined : first;
    for (const finding of group) if (finding !== carrier) finding.severity = 'info';
    if (carrier) carrier.message += ` There ${places > 2 ? 'are' : 'is'} ${places - 1} more like it.`;
  }
  return findings;
}
