import { replaceChange } from '../../../change';
import { dirname, resolve } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import type { Problem, Rule } from '../../../rules/rule';
import { span } from '../../../text';
import { quote } from '../../../words';
import { OBSERVED } from '../evidence';
import { importBoundary, importsOf, MAX_IMPORT_DEPTH, type ResolvedImport, resolveImports } from '../imports';

function problemOf({ project, path }: AgentFile, { written, range, fault }: ResolvedImport): Problem {
  const lead = `Gemini CLI replaces ${quote(`@${written}`)} with an "Import failed" comment`;
  if (fault === 'outside') return { range, message: `${lead}: an import may not leave the project.` };
  const bare = written.replace(/[.,;:!?)\]*'"]{1,9}$/, '');
  const end = range.start + 1 + bare.length;
  if (bare !== written && project.files.isFile(resolve(dirname(path), bare))) {
    const fixes = [{ title: 'Put a space after the path', safe: false, change: replaceChange(path, span(end), ' ') }];
    return { range, message: `${lead}: the punctuation is part of the path.`, fixes };
  }
  const fixes = [
    { title: 'Put it in backticks', safe: false, change: replaceChange(path, span(range.start, end), `\`@${bare}\``) },
  ];
  const message = `${lead}: ${fault === 'folder' ? 'it is a folder' : 'there is no such file'}.`;
  // A handle or a package's name still reaches the model, inside the comment.
  if (!/\.\w+$/.test(bare)) return { range, message, fixes, cause: 'no-path' };
  return { range, message, fixes, absent: fault === 'folder' ? undefined : resolve(dirname(path), bare) };
}

/** The first file that a chain from this import reaches too late. */
function beyondDepth(file: AgentFile, start: string): string | undefined {
  const boundary = importBoundary(file.project, file.place);
  const seen = new Set([file.path, start]);
  let level = [start];
  for (let depth = 1; depth <= MAX_IMPORT_DEPTH; depth++) {
    level = level
      .flatMap((path) => resolveImports(file.project, path, boundary))
      .flatMap(({ target, fault }) => (fault || seen.has(target) || !seen.add(target) ? [] : target));
  }
  return level[0];
}

export const geminiBrokenImport: Rule = {
  id: 'gemini-broken-import',
  severity: 'warning',
  summary: 'An `@word` in an instruction file is an import that fails in Gemini CLI.',
  reason:
    'Gemini CLI takes every `@word` outside backticks as a path, and replaces one that it cannot load with a comment. ' +
    'So a package name such as `@types/node` vanishes from its sentence. Imports go five levels deep and stay in the project.',
  evidence: OBSERVED,
  kinds: ['gemini-cli/instructions', 'gemini-cli/import'],
  examples: {
    wrong: { 'GEMINI.md': 'Keep @types/node pinned.\n' },
    right: { 'GEMINI.md': 'Keep `@types/node` pinned.\n' },
  },
  check(file, report) {
    for (const each of file.derive(importsOf)) {
      if (each.fault) report(problemOf(file, each));
      const lost = !each.fault && file.kind.id === 'gemini-cli/instructions' && beyondDepth(file, each.target);
      if (lost)
        report({
          range: each.range,
          message: `Gemini CLI does not reach ${file.project.display(lost)} from here: imports go only ${MAX_IMPORT_DEPTH} levels deep.`,
        });
    }
  },
};
