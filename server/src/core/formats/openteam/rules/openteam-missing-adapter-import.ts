import { replaceChange } from '../../../change';
import { dirname } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import type { Fix, Rule } from '../../../rules/rule';
import { findFrontmatter } from '../../../syntax/frontmatter';
import { isInCode, isInComment, markdownTree } from '../../../syntax/markdown';
import { lineAround, lineBreakOf, span, textStart } from '../../../text';
import { adapterExample, VALIDATOR } from '../examples';
import { ADAPTER_KIND, INSTRUCTIONS } from '../manifest';

const IMPORT = `@${INSTRUCTIONS}`;

function addImport({ path, text, place }: AgentFile): Fix[] {
  // From another folder the import would name another file.
  if (dirname(path) !== place.root) return [];
  const at = findFrontmatter(text)?.bodyStart ?? textStart(text);
  const line = IMPORT + lineBreakOf(text).repeat(at < text.length ? 2 : 1);
  return [{ title: `Add ${IMPORT}`, safe: false, change: replaceChange(path, span(at), line) }];
}

export const openteamMissingAdapterImport: Rule = {
  id: 'openteam-missing-adapter-import',
  severity: 'error',
  summary: "An OpenTeam package's Claude adapter does not import `@AGENTS.md`.",
  reason:
    'The validator looks for exactly that text. Where it stands only in code or a comment the package passes, but ' +
    "Claude Code does not import the agent's instructions, which is a warning.",
  evidence: VALIDATOR,
  kinds: [ADAPTER_KIND],
  examples: { wrong: adapterExample({ 'CLAUDE.md': 'Be brief.\n' }), right: adapterExample() },
  check(file, report) {
    const { text, document } = file;
    const first = text.indexOf(IMPORT);
    if (first < 0) {
      const message = `OpenTeam rejects the package: its Claude adapter does not import ${IMPORT}.`;
      report({ range: lineAround(text, 0), message, fixes: addImport(file) });
      return;
    }
    if (!/[`~<\t]| {4}/.test(text.slice(0, first))) return;
    const tree = markdownTree(document, file.data.bodyStart);
    for (let at = first; at >= 0; at = text.indexOf(IMPORT, at + 1)) {
      if (!isInCode(tree, at) && !isInComment(tree, at)) return;
    }
    report({
      range: span(first, first + IMPORT.length),
      severity: 'warning',
      message: `Claude Code does not load the agent's instructions: ${IMPORT} stands only in code or a comment.`,
      fixes: addImport(file),
    });
  },
};
