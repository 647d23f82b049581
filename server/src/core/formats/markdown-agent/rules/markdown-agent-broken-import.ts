import { dirname, isInside, relative, resolve } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import { changeTo } from '../../../rules/fixes';
import type { Fix, Rule, Severity } from '../../../rules/rule';
import { textStart } from '../../../text';
import { nearest, quote } from '../../../words';
import { OBSERVED } from '../evidence';
import { findImports, importsOf, isPathImport, type PathImport, targetOf } from '../imports';
import { TASK } from '../kinds';
import { programName, programOf } from '../program';
import { symbolsIn } from '../symbols';

interface Failure {
  reason: string;
  /** What to write in place of the whole import. */
  cure?: string;
  severity?: Severity;
  /** Whether `reason` already names the imported file in which it happens. */
  isLocated?: boolean;
}

const MAX_DEPTH = 20;

function whyMissing(task: AgentFile, importer: string, { path }: PathImport, written: string): Failure {
  const { files, root } = task.project;
  const exists = (candidate: string): boolean =>
    files.isFile(targetOf(task, importer, candidate.replace(/#\w+$|:\d+-\d+$/, '')));
  const [, bare = '', marks = ''] = /^(.*?)([.,;:!)"'>\]]{1,5})$/.exec(written.slice(1, 500)) ?? [];
  if (marks && exists(bare))
    return { reason: `the ${quote(marks)} after the path counts as part of it`, cure: `@${bare} ${marks}` };
  const [, file = '', line] = /^(.*):(\d+)$/.exec(path) ?? [];
  if (line && exists(file)) return { reason: 'a line range needs both ends', cure: `@${file}:${line}-${line}` };
  if (path.includes('{{')) return { reason: 'imports are read before variables are filled in' };
  if (path.startsWith('~') && task.derive(programOf) === 'mdflow') return { reason: 'it does not expand "~"' };
  const fromRoot = resolve(root, `./${path}`);
  if (!path.startsWith('~') && files.isFile(fromRoot)) {
    const corrected = relative(dirname(importer), fromRoot).replace(/^(?!\.\.\/)/, './');
    const reason = "the path starts from the importing file's folder, not from the project's root";
    return { reason, cure: `@${corrected}${written.slice(1 + path.length)}` };
  }
  if (!/^\.\.?\//.test(path)) {
    // It may exist on the machine where the task runs.
    return {
      reason: `${quote(written)} is read as an import, and there is no such file`,
      cure: `\`${written}\``,
      severity: 'warning',
    };
  }
  return { reason: `there is no ${task.project.display(targetOf(task, importer, path))}` };
}

function whySymbolFails(text: string, { path, symbol = '' }: PathImport): Failure | undefined {
  const symbols = symbolsIn(text);
  const named = symbols.filter(({ name }) => name === symbol);
  if (named.some(({ isImportable }) => isImportable)) return undefined;
  if (named.length > 0)
    return { reason: `it does not recognise the way in which ${symbol} is declared; use a line range` };
  const near = nearest(
    symbol,
    symbols.filter(({ isImportable }) => isImportable).map(({ name }) => name),
  );
  return { reason: `${quote(path)} declares no ${symbol}`, cure: near && `@${path}#${near}` };
}

/** Follows one task's imports through the files that they name, each once. */
class Walk {
  private readonly outcomes = new Map<string, Failure | undefined>();

  constructor(private readonly task: AgentFile) {}

  /** `chain` ends with the importing file. */
  failureOf(found: PathImport, written: string, chain: readonly string[]): Failure | undefined {
    const { project } = this.task;
    const importer = chain.at(-1) as string;
    const target = targetOf(this.task, importer, found.path);
    if (project.files.isFolder(target))
      return { reason: `${quote(found.path)} is a folder`, cure: `@${found.path.replace(/\/$/, '')}/**/*` };
    if (!project.files.exists(target)) return whyMissing(this.task, importer, found, written);
    if (!project.mayShow(target)) {
      const isConfined =
        this.task.derive(programOf) === 'mdflow' && !this.task.entry('_cwd') && isInside(project.root, importer);
      return isConfined
        ? { reason: 'it refuses files outside the folder that it is run from', severity: 'warning' }
        : undefined;
    }
    const document = project.files.document(target);
    if (!document || document.refusal || found.type === 'lines') return undefined;
    if (found.type === 'symbol') return whySymbolFails(document.text, found);
    const real = project.files.realPath(target);
    if (chain.some((path) => project.files.realPath(path) === real))
      return { reason: `${project.display(target)} ends up importing itself` };
    if (!this.outcomes.has(real) && chain.length < MAX_DEPTH)
      this.outcomes.set(real, this.failureInside(target, chain));
    return this.outcomes.get(real);
  }

  private failureInside(path: string, chain: readonly string[]): Failure | undefined {
    const document = this.task.project.files.document(path);
    if (!document) return undefined;
    for (const found of findImports(document, textStart(document.text)).filter(isPathImport)) {
      const { start, end } = found.range;
      const failure =
        found.type === 'glob' ? undefined : this.failureOf(found, document.text.slice(start, end), [...chain, path]);
      if (!failure) continue;
      const where = `${this.task.project.display(path)}:${document.lines.positionAt(start).line + 1}`;
      return {
        reason: failure.isLocated ? failure.reason : `at ${where}, ${failure.reason}`,
        severity: failure.severity,
        isLocated: true,
      };
    }
    return undefined;
  }
}

export const markdownAgentBrokenImport: Rule = {
  id: 'markdown-agent-broken-import',
  severity: 'error',
  summary: 'An import in a task names no file or symbol that can be read.',
  reason:
    'An import is `@` followed by `.` or `/` and everything up to the next space, punctuation included. It starts from ' +
    "the importing file's folder, and imported files are expanded in turn. One that fails stops the run. " +
    'Put text that only looks like an import in backticks.',
  evidence: OBSERVED,
  kinds: [TASK],
  examples: {
    wrong: { 'review.claude.md': '---\nmodel: opus\n---\nFollow @./guide.md.\n', 'guide.md': 'Keep it small.\n' },
    right: {
      'review.claude.md': '---\nmodel: opus\n---\nFollow this:\n\n@./guide.md\n',
      'guide.md': 'Keep it small.\n',
    },
  },
  check(file, report) {
    const walk = new Walk(file);
    for (const found of file.derive(importsOf).filter(isPathImport)) {
      const { range } = found;
      const failure =
        found.type === 'glob' ? undefined : walk.failureOf(found, file.text.slice(range.start, range.end), [file.path]);
      if (!failure) continue;
      const { reason, cure, severity } = failure;
      const fixes: Fix[] = cure ? [changeTo(file.path, range, cure)] : [];
      report({ range, severity, message: `${programName(file)} stops at this import: ${reason}.`, fixes });
    }
  },
};
