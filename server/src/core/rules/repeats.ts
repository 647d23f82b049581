// One cause is one decision, so it draws one warning. Its repeats keep their fixes, as information.
import { addTo } from '../groups';
import type { AgentFile } from '../project/agent-file';
import type { Project } from '../project/project';
import type { Finding, Rule } from './rule';
import { weigh } from './weigh';

interface Spread {
  cause: string;
  /** The first file by name that has it. */
  first: string;
  places: number;
}

const peerKey = (kind: string, root: string): string => `${kind}:${root}`;

/** The reported files by their kind and the folder that they serve, each under one of its names. */
function peersIn(project: Project): Map<string, string[]> {
  return project.memo.get('peers:', () => {
    const peers = new Map<string, string[]>();
    const seen = new Set<string>();
    for (const path of project.paths().filter((each) => project.isReported(each))) {
      for (const { kind, place } of project.readings(path)) {
        const key = peerKey(kind.id, place.root);
        const real = `${key}:${project.files.unlinked(path)}`;
        if (!seen.has(real)) addTo(peers, key, path);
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

function spreadsOf(project: Project, kind: string, root: string, rule: Rule): Spread[] {
  const key = peerKey(kind, root);
  return project.memo.summary(`spreads:${rule.id}:${key}`, () => {
    const spreads = new Map<string, Spread>();
    for (const path of peersIn(project).get(key) ?? []) {
      for (const cause of causesIn(project, path, kind, rule)) {
        const spread = spreads.get(cause) ?? { cause, first: path, places: 0 };
        spreads.set(cause, spread);
        spread.places++;
      }
    }
    return [...spreads.values()];
  });
}

export function withRepeatsLowered(findings: Finding[], file: AgentFile, rules: readonly Rule[]): Finding[] {
  const { project, path, kind, place } = file;
  const met = new Set<string>();
  return findings.map((finding) => {
    const rule = finding.cause === undefined ? undefined : rules.find(({ id }) => id === finding.rule);
    if (!rule) return finding;
    const spread = spreadsOf(project, kind.id, place.root, rule).find(({ cause }) => cause === finding.cause);
    const key = `${rule.id}:${finding.cause}`;
    const isRepeat = met.has(key) || (spread !== undefined && spread.first < path);
    met.add(key);
    if (isRepeat) return { ...finding, severity: 'info' };
    const others = (spread?.places ?? 1) - 1;
    if (others === 0) return finding;
    return { ...finding, message: `${finding.message} There ${others === 1 ? 'is' : 'are'} ${others} more like it.` };
  });
}
