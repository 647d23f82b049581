import type { AgentFile } from '../../../project/agent-file';
import { changeTo } from '../../../rules/fixes';
import type { Rule } from '../../../rules/rule';
import { count } from '../../../words';
import { OBSERVED } from '../evidence';
import { filesMatching } from '../glob';
import { importsOf, isPathImport, type PathImport, targetOf } from '../imports';
import { TASK } from '../kinds';
import { programName } from '../program';

function whyEmpty(file: AgentFile, { type, path, lines }: PathImport): [reason: string, cure?: string] | undefined {
  if (type === 'glob') {
    if (filesMatching(file, path, 1)?.length !== 0) return undefined;
    const [, bare, marks] = /^(.*[\w*])([.,;:?!)]{1,3})$/.exec(path) ?? [];
    const works =
      bare &&
      (/[*?[]/.test(bare)
        ? filesMatching(file, bare, 1)?.length
        : file.project.files.isFile(targetOf(file, file.path, bare)));
    return works
      ? [`the "${marks}" counts as part of the pattern`, `@${bare} ${marks}`]
      : ["no file matches, seen from this file's folder"];
  }
  if (!lines) return undefined;
  const [first, last] = lines;
  if (first > last) return ['the range ends before it starts', `@${path}:${last}-${first}`];
  const target = targetOf(file, file.path, path);
  const document = file.project.mayShow(target) ? file.project.files.document(target) : undefined;
  if (!document || document.refusal) return undefined;
  const length = document.lines.positionAt(document.text.trimEnd().length).line + 1;
  return first > length ? [`the file has ${count(length, 'line')}`] : undefined;
}

const source = { 'src/user.ts': 'export const guest = 1;\n' };

export const markdownAgentEmptyImport: Rule = {
  id: 'markdown-agent-empty-import',
  severity: 'warning',
  summary: 'A glob or line range in a task imports nothing.',
  reason: 'The task runs without that text and nothing says so. Any path with `*`, `?` or `[` is a glob.',
  evidence: OBSERVED,
  kinds: [TASK],
  examples: {
    wrong: { 'review.claude.md': 'Review this:\n\n@./lib/**/*.ts\n', ...source },
    right: { 'review.claude.md': 'Review this:\n\n@./src/**/*.ts\n', ...source },
  },
  check(file, report) {
    for (const found of file.derive(importsOf).filter(isPathImport)) {
      const [reason, cure] = whyEmpty(file, found) ?? [];
      if (!reason) continue;
      const { range } = found;
      const fixes = cure ? [changeTo(file.path, range, cure)] : [];
      report({ range, message: `${programName(file)} imports nothing here: ${reason}.`, fixes });
    }
  },
};
