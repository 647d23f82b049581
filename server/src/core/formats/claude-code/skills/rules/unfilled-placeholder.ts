import type { Tree } from '@lezer/common';
import type { AgentFile } from '../../../../project/agent-file';
import { changeTo } from '../../../../rules/fixes';
import type { Rule } from '../../../../rules/rule';
import { isInCode, markdownTreeAt } from '../../../../syntax/markdown';
import { span } from '../../../../text';
import { quote } from '../../../../words';
import { isSkillFile } from '../../../skill-places';
import { OBSERVED } from '../../evidence';
import { INVOCABLE_KINDS } from '../kinds';
import { argumentNames } from '../placeholders';
import { skillWith } from './examples';

const NEAR_MISS =
  /\$(?:\{ARGUMENTS(?::-[^}\n]{0,80})?\}|(?:[Aa]rguments|ARGUMENT|ARGUEMENTS)\b|CLAUDE_(?:SKILL_DIR|EFFORT)\b|\{CLAUDE_SKILL_DIR\})|\{\{(?:args|ARGUMENTS)\}\}/g;

interface Miss {
  cause: string;
  meant?: string;
}

function nearMisses({ text, data }: AgentFile): RegExpExecArray[] {
  return [...text.matchAll(NEAR_MISS)].filter(({ index }) => index >= data.bodyStart && text[index - 1] !== '\\');
}

function treeAtNearMisses(file: AgentFile): Tree {
  const starts = file.derive(nearMisses).map(({ index }) => index);
  return markdownTreeAt(file.document, file.data.bodyStart, starts);
}

function judge(file: AgentFile, written: string, offset: number): Miss | undefined {
  if (written.includes('SKILL_DIR') && !isSkillFile(file.path))
    return { cause: 'only a skill has a folder of its own' };
  if (written.startsWith('${CLAUDE')) return undefined;
  if (written.startsWith('$CLAUDE')) return { cause: 'the braces are required', meant: `\${${written.slice(1)}}` };
  if (written.startsWith('${ARGUMENTS:-')) return { cause: 'the placeholder is $ARGUMENTS, and it takes no default' };
  // The other spellings are also ordinary names in scripts and templates.
  if (written !== '${ARGUMENTS}' && isInCode(file.derive(treeAtNearMisses), offset)) return undefined;
  return argumentNames(file).includes(written.slice(1))
    ? undefined
    : { cause: 'the placeholder is $ARGUMENTS', meant: '$ARGUMENTS' };
}

export const unfilledPlaceholder: Rule = {
  id: 'unfilled-placeholder',
  severity: 'warning',
  summary: 'A placeholder is spelt in a way that Claude Code does not replace.',
  reason:
    '`$ARGUMENTS` and named arguments take no braces, while `${CLAUDE_SKILL_DIR}` needs them and exists only in a skill. ' +
    'Anything else reaches the model as text, and a shell expands it to nothing.' +
    ' A variable that stands alone in backticks is only talked about, which is information.',
  evidence: OBSERVED,
  kinds: INVOCABLE_KINDS,
  examples: {
    wrong: skillWith('', 'List the changes in ${ARGUMENTS}.'),
    right: skillWith('', 'List the changes in $ARGUMENTS.'),
  },
  check(file, report) {
    const { text, data } = file;
    const flag = (written: string, offset: number, { cause, meant }: Miss): void => {
      const range = span(offset, offset + written.length);
      // A filled placeholder can reach an inline command, so the author decides.
      const fixes = meant ? [changeTo(file.path, range, meant)] : [];
      const isOnlyNamed = written.startsWith('$CLAUDE') && text[offset - 1] === '`' && text[range.end] === '`';
      report({
        range,
        severity: isOnlyNamed ? 'info' : 'warning',
        message: `Claude Code leaves ${quote(written)} as text: ${cause}.`,
        fixes,
      });
    };
    for (const { 0: written, index } of file.derive(nearMisses)) {
      const miss = judge(file, written, index);
      if (miss) flag(written, index, miss);
    }
    for (const name of argumentNames(file)) {
      const offset = text.indexOf(`\${${name}}`, data.bodyStart);
      if (offset >= 0 && !text.includes(`${name}=`))
        flag(`\${${name}}`, offset, { cause: 'a named argument takes no braces', meant: `$${name}` });
    }
  },
};
