import { distance } from 'fastest-levenshtein';
import { withoutSecrets } from './secrets';

function fold(word: string): string {
  return word.toLowerCase().replace(/[-_ ]/g, '');
}

function isSwap(a: string, b: string): boolean {
  const at = [...a].findIndex((letter, index) => letter !== b[index]);
  return a === `${b.slice(0, at)}${b[at + 1]}${b[at]}${b.slice(at + 2)}`;
}

/**
 * The known name that `word` is most likely a slip for: another case or separator, two swapped letters,
 * or one wrong letter (two in a long word). Short words differ by a letter on purpose, so they need more.
 */
export function nearest(word: string, known: Iterable<string>): string | undefined {
  const folded = fold(word);
  const allowed = folded.length >= 10 ? 2 : folded.length >= 4 ? 1 : 0;
  let best: string | undefined;
  let bestCost = allowed + 1;
  for (const name of known) {
    if (name === word || Math.abs(name.length - word.length) > 4) continue;
    const other = fold(name);
    if (Math.abs(other.length - folded.length) > allowed) continue;
    const edits = distance(folded, other);
    const cost = edits === 2 && isSwap(folded, other) ? 1 : edits;
    if (cost < bestCost) [best, bestCost] = [name, cost];
  }
  return best;
}

/** "a, b or c" */
export function listOf(words: readonly string[], conjunction: 'or' | 'and' = 'or'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}

/** "2,000" */
export function figure(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 file", "2,000 files" */
export function count(amount: number, noun: string): string {
  return `${figure(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

/** A user's text for a one-line message: in double quotes, cut when long, and with any credential blanked. */
export function quote(text: string): string {
  const line = withoutSecrets(text.slice(0, 200)).replace(/\s+/g, ' ');
  return `"${line.length > 80 ? `${line.slice(0, 79)}…` : line}"`;
}
