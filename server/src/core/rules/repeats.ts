// One cause is one decision, so it draws one warning. Its repeats keep their fixes, as information.
import { addTo } from '../groups';
import type { AgentFile } from '../project/agent-file';
import type { Project } from '../project/project';
import type { Finding, Rule } from './rule';
import { weigh } from './weigh';

interface Spread {
  /** The first file by name that has it. */
  first: string;
  places: number;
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
    const causes: string[] = [];
    if (!file || file.document.refusal || project.config.levelOf(rule.id, project.relative(path))) return causes;
    try {
      rule.check(file, (problem) => {
        const { cause } = weigh(problem, file, rule);
        if (cause !== undefined) causes.push(cause);
      });
    } catch {
      // That file's own check reports the failure.
    }
    return project.detach(causes);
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

export function withRepeatsLowered(findings: Finding[], file: AgentFile, rules: readonly Rule[]): Finding[] {
  const { project, path, kind } = file;
  const met = new Set<string>();
  return findings.map((finding) => {
    const rule = finding.cause === undefined ? undefined : rules.find(({ id }) => id === finding.rule);
    if (!rule) return finding;
    const spread = spreadsOf(project, kind.id, rule)[finding.cause as string];
    const key = `${rule.id}:${finding.cause}`;
    const isRepeat = met.has(key) || (spread !== undefined && spread.first < path);
    met.add(key);
    if (isRepeat) return { ...finding, severity: 'info' };
    const others = (spread?.places ?? 1) - 1;
    if (others === 0) return finding;
    return { ...finding, message: `${finding.message} There ${others === 1 ? 'is' : 'are'} ${others} more like it.` };
  });
}
