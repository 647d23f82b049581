import { replaceChange } from '../../../change';
import { child, dirname } from '../../../paths';
import type { Rule } from '../../../rules/rule';
import { SCHEMA_EVIDENCE } from '../../../rules/schema-faults';
import { isInCode, isInComment, markdownTree } from '../../../syntax/markdown';
import { span } from '../../../text';
import { quote } from '../../../words';
import { traitsOf } from './traits';

/** Only an import that is all of its line: in a sentence, the path is still a pointer that the model can follow. */
const IMPORT_LINE = /(?<=^\uFEFF?(?:[-*] )?)@(\S+)(?=[ \t]*$)/gm;
const OTHERS = { '.codex/config.toml': '', 'docs/style.md': 'Use tabs.\n' };

export const literalImport: Rule = {
  id: 'literal-import',
  severity: 'warning',
  summary: 'An instruction file imports another, which Codex and OpenCode cannot do.',
  reason:
    'The model gets the characters `@path` and not the file. Move the text in, or tell the model to read the file.',
  evidence: SCHEMA_EVIDENCE,
  kinds: (kind) => traitsOf(kind).lacksImports === true,
  warnsOnce: true,
  examples: {
    wrong: { ...OTHERS, 'AGENTS.md': '@docs/style.md\n' },
    right: { ...OTHERS, 'AGENTS.md': 'Read `docs/style.md` before you start.\n' },
  },
  check({ project, path, text, document, place, format }, report) {
    // A CLAUDE.md is only OpenCode's fallback.
    if (
      place.standing === 'guest' &&
      project.files.isFile(child(place.root, 'AGENTS.md')) &&
      !path.endsWith('/AGENTS.md')
    )
      return;
    for (const { 0: whole, 1: written = '', index } of text.includes('@') ? text.matchAll(IMPORT_LINE) : []) {
      if (!project.files.isFile(project.absolute(written, dirname(path)))) continue;
      const tree = markdownTree(document, 0);
      if (isInCode(tree, index) || isInComment(tree, index)) continue;
      const range = span(index, index + whole.length);
      const change = replaceChange(path, range, `Read \`${written}\` before you start.`);
      report({
        range,
        message: `${format.name} has no imports: the model gets ${quote(whole)} as text, and not the file.`,
        fixes: place.standing === 'guest' ? [] : [{ title: 'Tell the model to read the file', safe: false, change }],
      });
    }
  },
};
