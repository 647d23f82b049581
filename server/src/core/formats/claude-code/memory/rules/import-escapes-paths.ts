import { editChange } from '../../../../change';
import { isInside } from '../../../../paths';
import type { Reading } from '../../../../project/agent-file';
import type { Fix, Rule } from '../../../../rules/rule';
import { OBSERVED } from '../../evidence';
import { claudeFrontmatter } from '../../frontmatter';
import { memoryVisits } from '../folder-walk';
import { isImportable } from '../imports';
import { MEMORY, RULE } from '../kinds';
import { addPaths, isNarrowed, pathPatterns, scopeOf } from '../path-patterns';
import { importsOf } from '../targets';

function loadsAlone({ kind }: Reading): boolean {
  return kind.id === RULE || kind.id === MEMORY;
}

export const importEscapesPaths: Rule = {
  id: 'import-escapes-paths',
  severity: 'warning',
  summary: "A scoped rule's import loads at every start-up.",
  reason:
    'Claude Code judges each file by its own `paths`. What a scoped rule imports therefore loads at start-up, ' +
    'without the rule. Give the imported file the same `paths`, or inline it.' +
    ' With `paths` that match every file, it is information.',
  evidence: OBSERVED,
  kinds: [RULE],
  examples: {
    wrong: {
      '.claude/rules/api.md': '---\npaths:\n  - "src/**"\n---\n\n@../../docs/style.md\n',
      'docs/style.md': 'Indent with two spaces.\n',
    },
    right: {
      '.claude/rules/api.md': '---\npaths:\n  - "src/**"\n---\n\n@../../docs/style.md\n',
      'docs/style.md': '---\npaths:\n  - "src/**"\n---\n\nIndent with two spaces.\n',
    },
  },
  check({ project, path, place, document }, report) {
    const imports = importsOf(project, path);
    if (imports.length === 0 || !document.read(scopeOf)) return;
    for (const { range, target } of imports) {
      const imported = project.files.document(target);
      if (!imported || !isImportable(target) || imported.read(scopeOf) || project.locate(target).some(loadsAlone))
        continue;
      if (memoryVisits(project, place.root).some((visit) => visit.path === target)) continue;
      const fixes: Fix[] = [];
      if (target.endsWith('.md') && isInside(project.root, target) && !imported.read(claudeFrontmatter).range) {
        const paths = document.read(pathPatterns).map(({ written }) => written);
        const change = editChange(target, addPaths(imported, paths));
        fixes.push({ title: `Give ${project.display(target)} the same paths`, safe: false, change });
      }
      report({
        range,
        severity: isNarrowed(document) ? 'warning' : 'info',
        fixes,
        message: `Claude Code loads this file at every start-up: a rule's "paths" do not cover its imports.`,
      });
    }
  },
};
