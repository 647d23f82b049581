// Lists of findings as lines of text: counted, compared or sampled.
import { createHash } from 'node:crypto';

const SEVERITIES = ['error', 'warning', 'info'];

export const findingLine = ({ project, file, line, column, severity, rule, message }) =>
  `${project}/${file}:${line}:${column} ${severity} ${rule}: ${message}`;

/** A finding is the same one while its place, rule and severity are, so that rewording adds and removes nothing. */
const identity = ({ project, file, line, column, severity, rule }) =>
  JSON.stringify([project, file, line, column, severity, rule]);

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

export function countReport(findings) {
  return SEVERITIES.flatMap((severity) => {
    const all = findings.filter((finding) => finding.severity === severity);
    const rows = [...groupBy(all, ({ rule }) => rule)]
      .sort(([ruleA, a], [ruleB, b]) => b.length - a.length || ruleA.localeCompare(ruleB))
      .map(([rule, group]) => {
        const projects = new Set(group.map(({ project }) => project)).size;
        return `${String(group.length).padStart(7)}  ${rule} (${projects} ${projects === 1 ? 'project' : 'projects'})`;
      });
    return [`${severity}: ${all.length}`, ...rows];
  });
}

/** The findings that `others` has no counterpart for. One place can hold several of a rule. */
function without(findings, others) {
  const counterparts = groupBy(others, identity);
  return findings.filter((finding) => !counterparts.get(identity(finding))?.pop());
}

export function changeReport(before, after) {
  const [added, removed] = [without(after, before), without(before, after)];
  const rules = [...new Set([...added, ...removed].map(({ rule }) => rule))].sort();
  const sections = rules.flatMap((rule) => {
    const [plus, minus] = [added, removed].map((list) => list.filter((each) => each.rule === rule).map(findingLine));
    return [
      `${rule}: +${plus.length} -${minus.length}`,
      ...plus.map((line) => `  + ${line}`),
      ...minus.map((line) => `  - ${line}`),
      '',
    ];
  });
  return [...sections, `${added.length} added, ${removed.length} removed.`];
}

/** A random draw that the seed alone decides. A finding keeps its rank when others come or go. */
export function sample(findings, count, seed) {
  const rank = (finding) =>
    createHash('sha256')
      .update(`${seed}\n${identity(finding)}`)
      .digest('hex');
  return findings
    .map((finding) => ({ finding, rank: rank(finding) }))
    .sort((a, b) => a.rank.localeCompare(b.rank))
    .slice(0, count)
    .map(({ finding }) => finding);
}
