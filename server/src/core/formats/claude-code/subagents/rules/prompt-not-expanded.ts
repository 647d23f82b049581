import { dirname, resolve } from '../../../../paths';
import type { AgentFile } from '../../../../project/agent-file';
import type { Rule } from '../../../../rules/rule';
import { isOutsideCode, whereInMarkdown } from '../../../../syntax/markdown';
import { lineAround, type Range } from '../../../../text';
import { OBSERVED } from '../../evidence';
import { inlineCommands } from '../../skills/inline-commands';
import { mentions, namesFile, type WrittenPath } from '../../skills/mentions';
import { subagentWith } from '../../skills/rules/examples';
import { SUBAGENT_KINDS } from '../kinds';

/** A mention that stands alone on its line, or names a file that exists, was meant to load it. */
function isMeantAsImport({ text, project, path }: AgentFile, mention: WrittenPath): boolean {
  if (!namesFile(mention)) return false;
  const line = lineAround(text, mention.range.start);
  if (text.slice(line.start, line.end).trim() === `@${mention.written}`) return true;
  return project.files.isFile(mention.target) || project.files.isFile(resolve(dirname(path), mention.written));
}

/** After "read" or "see" the path is enough: the model opens the file itself. */
function isToBeOpened({ text }: AgentFile, { start }: Range): boolean {
  return /\b(?:read|see|refer(?:ences?)?|check|consult|review|load)\b/i.test(
    text.slice(lineAround(text, start).start, start),
  );
}

const STYLE = { 'docs/style.md': 'Keep it short.\n' };

export const promptNotExpanded: Rule = {
  id: 'prompt-not-expanded',
  severity: 'warning',
  summary: 'A subagent or an output style uses an import or an inline command, which stays text.',
  reason:
    'The body of these files is sent as written. Tell the model to read the file or run the command, or move the text ' +
    'into a skill that the subagent lists under `skills`.',
  evidence: OBSERVED,
  kinds: [...SUBAGENT_KINDS, 'claude-code/output-style'],
  examples: {
    wrong: { ...subagentWith('', '@docs/style.md'), ...STYLE },
    right: { ...subagentWith('', 'Read docs/style.md first.'), ...STYLE },
  },
  check(file, report) {
    const inProse = (ranges: { range: Range }[]): { range: Range }[] =>
      whereInMarkdown(file.document, file.data.bodyStart, ranges, isOutsideCode);
    const whose = file.kind.role === 'subagent' ? "a subagent's prompt" : 'an output style';
    const imports = inProse(file.derive(mentions).filter((each) => isMeantAsImport(file, each)));
    if (imports[0]) {
      const others = imports.length > 1 ? ` The file has ${imports.length - 1} more like it.` : '';
      report({
        range: imports[0].range,
        severity: imports.every(({ range }) => isToBeOpened(file, range)) ? 'info' : 'warning',
        message: `Claude Code sends only the path, not the file: ${whose} has no imports.${others}`,
      });
    }
    const [command] = inProse(inlineCommands(file).map(({ whole }) => ({ range: whole })));
    if (command)
      report({ range: command.range, message: `Claude Code sends this as text: ${whose} runs no inline commands.` });
  },
};
