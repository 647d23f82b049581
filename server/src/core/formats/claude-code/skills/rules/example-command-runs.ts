import { replaceChange } from '../../../../change';
import type { AgentFile } from '../../../../project/agent-file';
import type { Rule } from '../../../../rules/rule';
import { markdownTree, nodesAround } from '../../../../syntax/markdown';
import { lineBefore, span } from '../../../../text';
import { quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { type InlineCommand, inlineCommands } from '../inline-commands';
import { INVOCABLE_KINDS } from '../kinds';
import { skillWith } from './examples';

const STAND_IN = /^(?:(?:your[- ]|shell[- ])?command(?:[- ]here)?|cmd|<[\w -]+>|\.\.\.|…)$/i;
/** A fence that shows a Markdown file. A plain or `diff` fence usually frames the command's output on purpose. */
const SAMPLE_FILE = /^[`~]+\s*(?:markdown|md|yaml)\b[^\n]*\n[\s\S]*^(?:---|#+ )|^[`~]+\s*\n---\s*\n/m;

const SHELTER = /<!--|[`~]{3}(?:[ \t]*(?:markdown|md|yaml)\b|\s*\n---)/;

/** Where the first comment or sample file starts. */
function firstShelter({ text }: AgentFile): number {
  return SHELTER.exec(text)?.index ?? text.length;
}

/** Most inline commands stand in plain prose, which shows without a parse of the body. */
function mayBeExample(file: AgentFile, offset: number): boolean {
  const line = lineBefore(file.text, offset);
  return line.includes('``') || line.split('`').length % 2 === 0 || file.derive(firstShelter) < offset;
}

function whyExample(file: AgentFile, { command, whole }: InlineCommand): string | undefined {
  if (STAND_IN.test(command)) return 'a stand-in is a command too';
  if (!mayBeExample(file, whole.start)) return undefined;
  const { text, document, data } = file;
  for (const { name, from, to } of nodesAround(markdownTree(document, data.bodyStart), whole.start)) {
    if (name === 'Comment' || name === 'CommentBlock') return 'a comment does not protect it';
    if (name === 'InlineCode' && from < whole.start) return 'these backticks do not protect it';
    if (name === 'FencedCode' && from < whole.start && SAMPLE_FILE.test(text.slice(from, Math.min(to, from + 5000))))
      return 'a code fence does not protect it';
  }
  return undefined;
}

export const exampleCommandRuns: Rule = {
  id: 'example-command-runs',
  severity: 'warning',
  summary: 'An inline command in a sample or a comment runs whenever the skill loads.',
  reason:
    'Claude Code runs `` !`command` `` also inside code fences and comments, and one that is refused or fails aborts the ' +
    'whole skill. A backslash before the `!` keeps it as text.',
  evidence: OBSERVED,
  kinds: INVOCABLE_KINDS,
  warnsOnce: true,
  supersedes: ['unapproved-inline-command'],
  examples: { wrong: skillWith('', '<!-- !`git status` -->'), right: skillWith('', '<!-- \\!`git status` -->') },
  check(file, report) {
    for (const inline of inlineCommands(file)) {
      const cause = whyExample(file, inline);
      if (!cause) continue;
      const mark = span(file.text.indexOf('!', inline.whole.start));
      report({
        range: inline.whole,
        message: `Claude Code runs ${quote(inline.command)} whenever this ${file.kind.role} loads, and aborts if it fails: ${cause}.`,
        fixes: [
          { title: 'Keep it as text with a backslash', safe: false, change: replaceChange(file.path, mark, '\\') },
        ],
      });
    }
  },
};
