import type { Rule } from '../../../rules/rule';
import { rangeInString, stringsOf } from '../../../syntax/tree';
import { frontmatterText } from '../../places';
import { OBSERVED } from '../evidence';
import { instructionFiles } from '../named-files';

const CONFIG = { 'opencode.json': '{ "instructions": ["docs/rules/*.md"] }\n' };

export const opencodeUnscopedInstructions: Rule = {
  id: 'opencode-unscoped-instructions',
  severity: 'info',
  summary: 'A file under `instructions` limits itself to some paths, but OpenCode always loads it.',
  reason: 'OpenCode has no rules by glob. It sends the whole file in every session, with the frontmatter as text.',
  evidence: OBSERVED,
  kinds: ['opencode/config'],
  examples: {
    wrong: { ...CONFIG, 'docs/rules/api.md': '---\npaths: [src/api/**]\n---\n\nValidate input.\n' },
    right: { ...CONFIG, 'docs/rules/api.md': 'In src/api, validate input.\n' },
  },
  check(file, report) {
    const { project, place } = file;
    for (const node of place.scope === 'user' ? [] : stringsOf(file.node('instructions'))) {
      const scoped = instructionFiles(project, node.value, place.root).find(
        (path) =>
          project.mayShow(path) &&
          /^(?:paths|globs|applyTo):[ \t]*(?:\S|\r?\n\s*-)/m.test(frontmatterText(path, project) ?? ''),
      );
      if (!scoped) continue;
      const message = `OpenCode always loads ${project.display(scoped)}: the globs in its frontmatter are mere text.`;
      report({ range: rangeInString(file.text, node), message });
    }
  },
};
