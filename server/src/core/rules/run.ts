import { messageOf } from '../errors';
import type { FileKind } from '../formats/format';
import { MAX_FINDINGS } from '../limits';
import type { AgentFile } from '../project/agent-file';
import type { Project } from '../project/project';
import { limitOf } from '../syntax/tree';
import { lineAround, overlaps, span } from '../text';
import { markDormant } from './dormant';
import { allRules } from './index';
import { lowerRepeats } from './repeats';
import type { Finding, Problem, Rule } from './rule';
import { withoutSuppressed } from './suppression';
import { unreadableFile } from './unreadable-file';
import { RANK, weigh } from './weigh';

/** Not a rule: the id under which a rule's crash is reported, so that the file does not look clean. */
export const RULE_FAILED = 'rule-failed';

const rulesByKind = new WeakMap<FileKind, Rule[]>();

function rulesFor({ kind, project, document }: AgentFile): Rule[] {
  if (document.refusal) return [unreadableFile];
  if (!rulesByKind.has(kind)) {
    const applies = ({ kinds }: Rule): boolean => (typeof kinds === 'function' ? kinds(kind) : kinds.includes(kind.id));
    rulesByKind.set(kind, allRules(project.formats).filter(applies));
  }
  return rulesByKind.get(kind) as Rule[];
}

function failure(path: string, text: string, message: string): Finding {
  return { path, rule: RULE_FAILED, severity: 'warning', range: lineAround(text, 0), message };
}

/** Thrown through a rule to end it. */
class EnoughFindings extends Error {}

/** What one reader finds, before configuration and comments have their say. */
export function checkReading(file: AgentFile, scale: typeof weigh = weigh): Finding[] {
  const { path } = file;
  const found: Finding[] = [];
  const superseding: { finding: Finding; ids: readonly string[] }[] = [];
  let rule: Rule;
  let before: number;
  const report = (problem: Problem): void => {
    if (found.length - before >= MAX_FINDINGS) throw new EnoughFindings();
    const { range, effect, disables, fixes, related } = problem;
    const finding = { path, rule: rule.id, range, effect, disables, fixes, related, ...scale(problem, file, rule) };
    found.push(finding);
    if (rule.supersedes) superseding.push({ finding, ids: rule.supersedes });
  };
  let isRead: boolean | undefined;
  let absent: Rule['subjects'];
  for (rule of rulesFor(file)) {
    const { subjects } = rule;
    if (subjects && subjects === absent) continue;
    before = found.length;
    try {
      // What the other rules would say of data that was not read is not true.
      isRead ??= !limitOf(file.data);
      if (!isRead && rule !== unreadableFile) continue;
      if (subjects?.(file).length === 0) absent = subjects;
      else rule.check(file, report);
    } catch (error) {
      if (error instanceof EnoughFindings)
        (found.at(-1) as Finding).message += ` The file has more of these than the ${MAX_FINDINGS} that are shown.`;
      else
        found.push(failure(path, file.text, `Agentwright could not run ${rule.id} on this file: ${messageOf(error)}`));
    }
  }
  if (superseding.length === 0) return found;
  const weaker = new Set(superseding.flatMap(({ ids }) => ids));
  const isSuperseded = ({ rule, range }: Finding): boolean =>
    weaker.has(rule) && superseding.some(({ finding, ids }) => ids.includes(rule) && overlaps(finding.range, range));
  return found.filter((finding) => !isSuperseded(finding));
}

/** Across readers, a finding gives way only to one that is at least as serious. */
function findingsOfReaders(project: Project, path: string, files: readonly AgentFile[]): Finding[][] {
  const reviews = files.map((file) => {
    const rules = rulesFor(file);
    return { file, rules, findings: markDormant(checkReading(file), file, rules) };
  });
  lowerRepeats(project, path, reviews);
  const byReader = reviews.map(({ findings }) => findings);
  if (byReader.filter((findings) => findings.length > 0).length < 2) return byReader;
  const superseding = files.flatMap((file, reader) =>
    (byReader[reader] as Finding[]).flatMap((finding) => {
      const ids = rulesFor(file).find(({ id }) => id === finding.rule)?.supersedes;
      return ids ? { finding, ids } : [];
    }),
  );
  const weaker = new Set(superseding.flatMap(({ ids }) => ids));
  const givesWay = ({ rule, range, severity }: Finding): boolean =>
    weaker.has(rule) &&
    superseding.some(
      ({ finding, ids }) =>
        ids.includes(rule) && RANK[finding.severity] <= RANK[severity] && overlaps(finding.range, range),
    );
  return byReader.map((findings) => findings.filter((finding) => !givesWay(finding)));
}

/** Where several readers report one fault, the most serious finding stands and names the others' consequences. */
function mergeReaders(byReader: Finding[][]): Finding[] {
  if (byReader.length === 1) return byReader[0] as Finding[];
  const merged: Finding[] = [];
  const firstAt = new Map<string, { finding: Finding; reader: number }>();
  const ranked = byReader.flatMap((findings, reader) => findings.map((finding) => ({ finding, reader })));
  for (const { finding, reader } of ranked.sort((a, b) => RANK[a.finding.severity] - RANK[b.finding.severity])) {
    const key = `${finding.rule}:${finding.range.start}`;
    const first = firstAt.get(key);
    if (!first || first.reader === reader) {
      merged.push(finding);
      firstAt.set(key, { finding, reader });
    } else if (finding.severity === first.finding.severity && !first.finding.message.includes(finding.message)) {
      first.finding.message += ` ${finding.message}`;
    }
  }
  return merged;
}

function configured(findings: Finding[], project: Project, path: string): Finding[] {
  return findings.flatMap((finding) => {
    const level = project.config.levelOf(finding.rule, project.relative(path)) ?? finding.severity;
    return level === 'off' ? [] : { ...finding, severity: level };
  });
}

/** A file's findings in order of position, remembered until something that they rest on changes. */
export function checkFile(project: Project, path: string): Finding[] {
  return project.memo.get(`findings:${path}`, () => {
    const files = project.agentFiles(path);
    const failures = project.failuresOf(path).map((message) => failure(path, files[0]?.text ?? '', message));
    if (project.config.ignores(project.relative(path))) {
      // Other files stop counting its warnings.
      lowerRepeats(project, path, []);
      return [];
    }
    const byReader = findingsOfReaders(project, path, files);
    const findings = files[0] ? withoutSuppressed(mergeReaders(byReader), files[0].document) : [];
    const all = configured([...failures, ...findings], project, path).sort((a, b) => a.range.start - b.range.start);
    return all.length > 0 ? project.detach(all) : all;
  });
}

/** For a file that is gone or no longer shown, so that other files stop counting its warnings. */
export function forgetFindings(project: Project, path: string): void {
  project.expireFindings(path);
  lowerRepeats(project, path, []);
}

/** A finding for each folder that could not be searched, so that the project does not look clean. */
export function checkFolders(project: Project, folders: readonly string[]): Finding[] {
  const { id: rule, severity } = unreadableFile;
  const message = 'This folder was not checked: it cannot be read.';
  return folders.flatMap((path) => configured([{ path, rule, severity, range: span(0), message }], project, path));
}

/** The findings of several files. A file that links make visible twice reports each fault once. */
export function checkFiles(project: Project, paths: readonly string[]): Finding[] {
  // A later file can add to a cause that an earlier one counts, which is then checked again.
  for (const path of paths) checkFile(project, path);
  const reportedAt = new Map<string, string>();
  return paths.flatMap((path) =>
    checkFile(project, path).filter(({ rule, range }) => {
      const key = `${rule}:${range.start}:${project.files.unlinked(path)}`;
      if (!reportedAt.has(key)) reportedAt.set(key, path);
      return reportedAt.get(key) === path;
    }),
  );
}
