import { replaceChange } from '../../../../change';
import type { Rule } from '../../../../rules/rule';
import { span } from '../../../../text';
import { OBSERVED } from '../../evidence';
import { AGENTS_MD, MEMORY } from '../kinds';
import { isNarrowed, scopeOf } from '../path-patterns';
import { importsOf } from '../targets';

export const importOverridesPaths: Rule = {
  id: 'import-overrides-paths',
  severity: 'warning',
  summary: 'An import makes a scoped file load at every start-up.',
  reason:
    '`paths` holds a file back only when it is a rule or a rule imports it. Imported by `CLAUDE.md` or ' +
    '`AGENTS.md`, it always loads. Name it without `@`, or remove its `paths`.' +
    ' With `paths` that match every file, it is information.',
  evidence: OBSERVED,
  kinds: [MEMORY, AGENTS_MD],
  examples: {
    wrong: {
      'CLAUDE.md': '@.claude/rules/api.md\n',
      '.claude/rules/api.md': '---\npaths:\n  - "src/**"\n---\n\nValidate input.\n',
    },
    right: {
      'CLAUDE.md': 'Run the tests.\n',
      '.claude/rules/api.md': '---\npaths:\n  - "src/**"\n---\n\nValidate input.\n',
    },
  },
  check({ project, path }, report) {
    for (const { at, range, target, path: written } of importsOf(project, path)) {
      const imported = target.endsWith('.md') ? project.files.document(target) : undefined;
      if (!imported?.read(scopeOf)) continue;
      const change = replaceChange(path, span(at, range.end), `\`${written}\``);
      report({
        range,
        severity: isNarrowed(imported) ? 'warning' : 'info',
        message: 'Claude Code loads this file along with this one, whatever its "paths" say.',
        fixes: [{ title: 'Name the file without importing it', safe: false, change }],
      });
    }
  },
};
