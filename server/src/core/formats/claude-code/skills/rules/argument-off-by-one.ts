import { editChange } from '../../../../change';
import type { Rule } from '../../../../rules/rule';
import { OBSERVED } from '../../evidence';
import { dollars } from '../dollar-meaning';
import { INVOCABLE_KINDS } from '../kinds';
import { argumentNames, positionals } from '../placeholders';
import { skillWith } from './examples';

export const argumentOffByOne: Rule = {
  id: 'argument-off-by-one',
  severity: 'warning',
  summary: 'Arguments are counted from `$1`, but Claude Code counts from `$0`.',
  reason:
    'Unlike in a shell, `$0` is the first argument and `$1` the second. A placeholder with no argument stays as text.',
  evidence: OBSERVED,
  kinds: INVOCABLE_KINDS,
  warnsEach: true,
  examples: {
    wrong: skillWith('argument-hint: "[from] [to]"', 'List the changes from $1 to $2.'),
    right: skillWith('argument-hint: "[from] [to]"', 'List the changes from $0 to $1.'),
  },
  check(file, report) {
    if (file.kind.role === 'skill' && !file.entry('argument-hint') && !file.entry('arguments')) return;
    if (!file.derive(positionals).some(({ index }) => index === 1)) return;
    const [firstName] = argumentNames(file);
    if (file.text.includes('$ARGUMENTS[0]') || (firstName && file.text.includes(`$${firstName}`))) return;
    const meant = file.derive(dollars).filter(({ meaning }) => meaning === 'argument' || meaning === 'shell');
    const hasOtherWay = file.text.includes('$ARGUMENTS');
    const first = meant.find(({ index, meaning }) => index === 1 && (meaning === 'argument' || !hasOtherWay));
    if (!first || meant.some(({ index }) => index === 0)) return;
    // With no hint, a `"$1"` that is always in quotes is more likely the parameter of a script in a sample.
    const isScript =
      !file.entry('argument-hint') &&
      meant.every(({ range }) => file.text[range.start - 1] === '"' && file.text[range.end] === '"');
    const edits = meant.map(({ index, range }) => ({ range, text: `$${index - 1}` }));
    report({
      range: first.range,
      severity: isScript ? 'info' : 'warning',
      message: `Claude Code puts the second argument here${hasOtherWay ? '' : ' and uses the first nowhere'}: it counts from $0.`,
      fixes: [{ title: 'Count the arguments from $0', safe: false, change: editChange(file.path, ...edits) }],
    });
  },
};
