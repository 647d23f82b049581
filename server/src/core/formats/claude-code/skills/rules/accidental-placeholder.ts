import { editChange } from '../../../../change';
import type { AgentFile } from '../../../../project/agent-file';
import type { Rule } from '../../../../rules/rule';
import { span } from '../../../../text';
import { OBSERVED } from '../../evidence';
import { type Dollar, dollars } from '../dollar-meaning';
import { INVOCABLE_KINDS } from '../kinds';
import { positionals, takesArguments } from '../placeholders';
import { skillWith } from './examples';

/** Few calls have more words than this. */
const LIKELY_ARGUMENTS = 10;
/** And most have no more than this. */
const USUAL_ARGUMENTS = 4;

/** A gloss is what follows a dash, as in `[path — omit for all]`. */
const QUOTE_OR_GLOSS = /["']| [—–-] [^\]>]*/g;
const HINT_PART = /[[<][^\]>]*[\]>]+|\S+/g;
const ONE_WORD = /^[[<]?(?:--[\w-]+|[\w -]*(?:number|package|\bid|path|file|url|branch|name|slug|version))[\]>]?$/i;

/** How many words a call has at most, going by a hint such as `<pr-number> [--draft]`. */
function mostWords(file: AgentFile): number {
  const hint = file.node('argument-hint');
  const parts = hint ? file.text.slice(hint.start, hint.end).replace(QUOTE_OR_GLOSS, '').match(HINT_PART) : undefined;
  return parts?.every((part) => ONE_WORD.test(part)) ? parts.length : Infinity;
}

export const accidentalPlaceholder: Rule = {
  id: 'accidental-placeholder',
  severity: 'warning',
  summary: 'A price, or a parameter in a code sample, is replaced by an argument.',
  reason:
    'Claude Code replaces `$0`, `$1` and so on anywhere in the body, code fences included, whenever the call has that many ' +
    'words. A backslash before the `$` keeps it. In a file that names no arguments it is information: a caller may still pass some.' +
    ' From `$4` on, where `argument-hint` asks for fewer words, or the `$1` is in a fenced sample of a language other than shell, it is information.' +
    " Of awk programs, Claude Code spares only the likes of `awk -F: '{print $1, $2}'`: with anything else, such as a condition, a sum, a quoted text or `-v`, the fields are replaced.",
  evidence: OBSERVED,
  kinds: INVOCABLE_KINDS,
  examples: {
    wrong: skillWith('', 'Announce $ARGUMENTS. The plan costs $2 per month.'),
    right: skillWith('', 'Announce $ARGUMENTS. The plan costs \\$2 per month.'),
  },
  check(file, report) {
    if (!file.derive(positionals).some(({ index }) => index < LIKELY_ARGUMENTS)) return;
    const all = file.derive(dollars).filter(({ index }) => index < LIKELY_ARGUMENTS);
    // Where the prose uses a number as an argument, code that holds it may well want it filled in.
    const wanted = new Set(all.filter(({ meaning }) => meaning === 'argument').map(({ index }) => index));
    // Beside `$ARGUMENTS`, a shell line that counts from `$1` is a script with parameters of its own.
    const isScript = wanted.size === 0 && file.text.includes('$ARGUMENTS') && !all.some(({ index }) => index === 0);
    const accidents = all.filter(
      ({ meaning, index, isAwkField }) =>
        isAwkField ||
        meaning === 'amount' ||
        ((meaning === 'code' || meaning === 'sample') && !wanted.has(index)) ||
        (meaning === 'shell' && isScript),
    );
    const harmful = accidents.filter(({ meaning }) => meaning !== 'sample');
    const words = mostWords(file);
    const isReached = ({ index, isAwkField }: Dollar): boolean =>
      index < Math.min(words, isAwkField ? Infinity : USUAL_ARGUMENTS);
    const first = harmful.find(isReached) ?? harmful[0] ?? accidents[0];
    if (!first) return;
    const others = accidents.length > 1 ? ` The file has ${accidents.length - 1} more like it.` : '';
    report({
      range: first.range,
      severity: takesArguments(file) && harmful.some(isReached) ? 'warning' : 'info',
      // A garbled price or sample still reads well enough, but an awk program gives wrong results.
      isSlight: !accidents.some(({ isAwkField }) => isAwkField),
      message: `Claude Code replaces this $${first.index} with word ${first.index + 1} of the arguments, also in ${first.meaning === 'amount' ? 'a price' : 'code'}.${others}`,
      fixes: [
        {
          title: 'Keep it as text with a backslash',
          safe: false,
          change: editChange(file.path, ...accidents.map(({ range }) => ({ range: span(range.start), text: '\\' }))),
        },
      ],
    });
  },
};
