import { replaceChange } from '../../../change';
import { dirname } from '../../../paths';
import type { Rule } from '../../../rules/rule';
import { isInCode, isInComment, markdownTree } from '../../../syntax/markdown';
import { span } from '../../../text';
import { quote } from '../../../words';
import { OBSERVED } from '../evidence';

/** Only an import that is all of its line: in a sentence, the path is still a pointer that the model can follow. */
const IMPORT_LINE = /(?<=^(?:[-*] )?)@(\S+)(?=[ \t]*$)/gm;
const OTHERS = { '.codex/config.toml': '', 'docs/style.md': 'Use tabs.\n' };

export const literalImport: Rule = {
  id: 'codex-literal-import',
  severity: 'warning',
  summary: 'An instruction file imports another, which Codex cannot do.',
  reason:
    'The model gets the characters `@path` and not the file. Move the text in, or tell the model to read the file.',
  evidence: OBSERVED,
  kinds: ['codex/instructions'],
  examples: {
    wrong: { ...OTHERS, 'AGENTS.md': '@docs/style.md\n' },
    right: { ...OTHERS, 'AGENTS.md': 'Read `docs/style.md` before you start.\n' },
  },
  check({ project, path, text, document, place }, report) {
    for (const { 0: whole, 1: written = '', index } of text.includes('@') ? text.matchAll(IMPORT_LINE) : []) {
      if (!project.files.isFile(project.absolute(written, dirname(path)))) continue;
      const tree = markdownTree(document, 0);
      if (isInCode(tree, index) || isInComment(tree, index)) continue;
      const range = span(index, index + whole.length);
      const change = replaceChange(path, range, `Read \`${written}\` before you start.`);
      report({
        range,
        message: `Codex has no imports: the model gets ${quote(whole)} as text, and not the file.`,
        fixes: place.standing === 'guest' ? [] : [{ title: 'Tell the model to read the file', safe: false, change }],
      });
    }
  },
};
