import { replaceChange } from '../../../../change';
import { child, dirname, isInside } from '../../../../paths';
import type { AgentFile } from '../../../../project/agent-file';
import { isCopyOfHome } from '../../../../project/other-machines';
import type { Project } from '../../../../project/project';
import type { Rule } from '../../../../rules/rule';
import { lineAround, lineBreakOf, span } from '../../../../text';
import { count } from '../../../../words';
import { readsBothKinds } from '../../context/options';
import { OBSERVED } from '../../evidence';
import { memoryVisits } from '../folder-walk';
import { importFaults } from '../import-faults';
import { ImportWalk, ruleFiles } from '../import-walk';
import { AGENTS_FILES, MEMORY } from '../kinds';
import { whyUnsent } from '../sent-text';
import { importBase, importPath, realFile } from '../targets';

/** A file shorter than this that names the other one only points to it; a longer one is kept in parallel. */
const POINTER_LINES = 20;

/** In characters. A longer `CLAUDE.md` that names the other file sends the model there on purpose, and says the main things itself. */
const POINTER_LENGTH = 400;

const NOT_FOR_THIS_PROJECT =
  /(?:^|\/)(?:\.[^/]+|_*(?:templates?|fixtures?|examples?|samples?|testdata|vendor|skills|docs)_*)\//i;

/** A packaged agent's instructions are its own, and not for whoever works in that folder. */
function isInPackage(project: Project, folder: string): boolean {
  return project.files
    .list(folder)
    .some(({ name }) => project.readings(child(folder, name)).some(({ kind }) => kind.role === 'agent'));
}

/** Those in subfolders with no `CLAUDE.md` of their own to report them. */
function nestedAgentsFiles(project: Project): string[] {
  return project.memo.get('nested-agents-files:', () =>
    project
      .paths()
      .filter((path) => path.endsWith('/AGENTS.md') && isInside(project.root, path) && dirname(path) !== project.root)
      .filter((path) => !NOT_FOR_THIS_PROJECT.test(project.relative(path)) && project.isReported(path))
      .filter((path) => !isInPackage(project, dirname(path)) && !isCopyOfHome(project, dirname(path)))
      .filter(
        (path) =>
          !project.files.exists(child(dirname(path), 'CLAUDE.md')) && memoryVisits(project, dirname(path)).length === 0,
      ),
  );
}

function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/** Whether the file says something that reaches Claude Code by no other route. */
function isLost({ project, path, place }: AgentFile, agentsFile: string): boolean {
  const document = project.files.document(agentsFile);
  if (!document || whyUnsent(document)) return false;
  const real = realFile(project, agentsFile);
  const visits = [place.root, project.root].flatMap((root) => memoryVisits(project, root));
  if (visits.some((visit) => realFile(project, visit.path) === real)) return false;
  if (importFaults(project, path).some(({ meant }) => meant === agentsFile)) return false;
  const lines = linesOf(document.text);
  if (lines.length < POINTER_LINES && document.text.includes('CLAUDE.md')) return false;
  const sent = new Set(visits.flatMap((visit) => linesOf(project.files.document(visit.path)?.text ?? '')));
  if (lines.filter((line) => sent.has(line)).length > lines.length * 0.6) return false;
  const walk = new ImportWalk(project);
  for (const rule of ruleFiles(project, place.root)) walk.read(rule);
  return !walk.seen.has(real);
}

export const agentsMdHidden: Rule = {
  id: 'agents-md-hidden',
  severity: 'warning',
  summary: 'A `CLAUDE.md` keeps an `AGENTS.md` from loading.',
  reason:
    'Claude Code reads `AGENTS.md` only as a fallback: once a `CLAUDE.md` or `CLAUDE.local.md` loads from the ' +
    'start folder or above, it reads none. Import it with `@AGENTS.md`. An `AGENTS.md` that repeats or points ' +
    'to `CLAUDE.md` is not reported, and one that seems written for another runtime, as beside a full `CLAUDE.md` or one that sends the model to it, is only ' +
    'information.',
  evidence: OBSERVED,
  kinds: [MEMORY],
  examples: {
    wrong: { 'CLAUDE.md': 'Run the tests.\n', 'AGENTS.md': 'Indent with two spaces.\n' },
    right: { 'CLAUDE.md': '@AGENTS.md\n\nRun the tests.\n', 'AGENTS.md': 'Indent with two spaces.\n' },
  },
  check(file, report) {
    const { project, path, place, text, data } = file;
    if (place.scope === 'user' || place.scope === 'managed' || memoryVisits(project, place.root)[0]?.path !== path)
      return;
    if (isInside(project.root, path) && /(?:^|\/)\.[^/]+\/skills\//.test(project.relative(path))) return;
    const beside = AGENTS_FILES.map((name) => child(place.root, name)).filter((each) => isLost(file, each));
    // One that this file names is meant to be opened when the need arises.
    const nested = place.root === project.root ? nestedAgentsFiles(project) : [];
    const further = nested.filter((each) => !text.includes(project.relative(each)) && isLost(file, each));
    if (beside.length + further.length === 0 || readsBothKinds(project, project.root)) return;
    const range = lineAround(text, 0);
    const isFullGuide = linesOf(text).length >= POINTER_LINES;
    const isPointer = text.includes('AGENTS.md') && text.length < POINTER_LENGTH;
    const isDeliberate = !isPointer && (project.runtimes.length > 1 || text.includes('AGENTS.md'));
    const severity = isDeliberate ? 'info' : 'warning';
    const message = (hidden: string): string =>
      `Claude Code does not read ${hidden}: this file takes the place of AGENTS.md.`;
    for (const hidden of beside) {
      const line = `@${importPath(project, importBase(project, path), hidden)}`;
      const change = replaceChange(path, span(data.bodyStart), line + lineBreakOf(text).repeat(2));
      report({
        range,
        severity: isFullGuide ? 'info' : severity,
        message: message(project.display(hidden)),
        fixes: [{ title: `Add ${line}`, safe: false, change }],
      });
    }
    if (!further[0]) return;
    const operations = further.map((each) => ({
      type: 'write' as const,
      path: child(dirname(each), 'CLAUDE.md'),
      content: '@AGENTS.md\n',
    }));
    report({
      range,
      severity: isFullGuide && !text.includes('AGENTS.md') ? 'info' : severity,
      message: message(
        project.display(further[0]) + (further.length > 1 ? ` and ${count(further.length - 1, 'other')}` : ''),
      ),
      fixes: [{ title: 'Add a CLAUDE.md that imports it beside each', safe: false, change: { edits: [], operations } }],
    });
  },
};
