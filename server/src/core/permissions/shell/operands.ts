// The files that a command is known to read or change.
import type { ShellCommand, ShellWord } from '../../syntax/shell';
import { defaults, entryFor, type FileCommand } from '../defaults';
import { unwrapped } from './spellings';

export interface Operand {
  word: Pick<ShellWord, 'text' | 'value' | 'hasGlob'>;

  access: ('read' | 'write')[];
  isRedirect?: boolean;
  /** The source of `cp`: a Read deny guards it, but otherwise it is checked like a write. */
  isCopied?: boolean;
}

function positional(args: ShellWord[], { valued = '', scriptFirst }: FileCommand): ShellWord[] {
  const skipsNext = valued.split(' ');
  const paths: ShellWord[] = [];
  let needsScript = scriptFirst;
  let takesFlags = true;
  for (let at = 0; at < args.length; at++) {
    const word = args[at] as ShellWord;
    if (takesFlags && word.value === '--') takesFlags = false;
    else if (takesFlags && word.value.startsWith('-')) {
      const givesScript = scriptFirst && (word.value === '-e' || word.value === '-f');
      if (givesScript) needsScript = false;
      if (skipsNext.includes(word.value) || (givesScript && word.value === '-e')) at++;
    } else if (needsScript) needsScript = false;
    else paths.push(word);
  }
  return paths;
}

function ofArguments(words: ShellWord[]): Operand[] {
  const found = entryFor(
    defaults('fileCommands'),
    words.map(({ value }) => value),
  );
  if (!found) return [];
  const args = words.slice(words.length - found.args.length);
  const expression = found.name === 'find' ? args.findIndex(({ value }) => /^[-(!]/.test(value)) : -1;
  const paths = positional(expression < 0 ? args : args.slice(0, expression), found.entry);
  const { otherwise } = found.entry;
  if (paths.length === 0 && otherwise && !found.args.includes('-'))
    return [{ word: { text: otherwise, value: otherwise, hasGlob: false }, access: ['read'] }];
  const editsInPlace = found.name === 'sed' && found.args.some((arg) => /^(-[a-zA-Z]*i|--in-place)/.test(arg));
  return paths.map((word, index, all): Operand => {
    const isSource = index < all.length - 1;
    if (editsInPlace || (found.name === 'mv' && isSource)) return { word, access: ['read', 'write'] };
    if (found.name === 'cp' && isSource) return { word, access: ['read'], isCopied: true };
    return { word, access: [found.entry.access] };
  });
}

export function operandsOf(command: ShellCommand): Operand[] {
  const redirected = command.redirects.flatMap(({ operator, target }): Operand[] => {
    const isFree =
      !target || target.value === '/dev/null' || (operator.endsWith('&') && /^(\d+|-)$/.test(target.value));
    if (isFree || operator === '<<<') return [];
    return [{ word: target, access: [operator === '<' ? 'read' : 'write'], isRedirect: true }];
  });
  return [...ofArguments(unwrapped(command.words)), ...redirected];
}
