// The texts of one command that rules are tried on.
import { basename } from '../../paths';
import type { ShellAssignment, ShellCommand, ShellWord } from '../../syntax/shell';
import { defaults, entryFor } from '../defaults';

/** The words behind one wrapper such as `timeout 5`, or undefined if they start with none. */
function behindWrapper(words: ShellWord[], forGuards: boolean): ShellWord[] | undefined {
  const found = entryFor(defaults('wrappers'), [words[0]?.value ?? '']);
  if (!found || (found.entry.guardsOnly && !forGuards)) return undefined;
  const valued = found.entry.valued?.split(' ') ?? [];
  let at = 1;
  for (let word = words[at]?.value; word !== undefined; word = words[at]?.value) {
    if (found.name === 'command' && /^-[vV]/.test(word)) return undefined;
    if (!word.startsWith('-') && !(forGuards && /^\w+=/.test(word))) break;
    at += valued.includes(word) ? 2 : 1;
  }
  at += found.entry.operands ?? 0;
  return at < words.length ? words.slice(at) : undefined;
}

function layers(words: ShellWord[], forGuards: boolean): ShellWord[][] {
  const all = [words];
  for (let next = behindWrapper(words, forGuards); next; next = behindWrapper(next, forGuards)) all.push(next);
  return all;
}

/** The command that really runs, behind the wrappers that all rules look through. */
export function unwrapped(words: ShellWord[]): ShellWord[] {
  return layers(words, false).at(-1) as ShellWord[];
}

export function isSafe({ name, value }: ShellAssignment): boolean {
  if (!value || !defaults('safeVariables').includes(name) || !/^[\w./:-]+$/.test(value.text)) return false;
  return !/^(LANG|LC_ALL)$/.test(name) || /^(C|POSIX|[a-z]{2,3}_[A-Z]{2})(\.[\w-]+)?$/.test(value.text);
}

/** The words as written, without what stands between them apart from spaces. */
function written(text: string, words: readonly Pick<ShellWord, 'range'>[]): string {
  return words
    .map(({ range }, index) => {
      const gap = index === 0 ? '' : text.slice(words[index - 1]?.range.end, range.start);
      return (/^[ \t]*$/.test(gap) ? gap : ' ') + text.slice(range.start, range.end);
    })
    .join('');
}

/** The command as it is shown: without redirections, but with the keyword `time`, which the parser keeps apart. */
export function commandText(text: string, command: ShellCommand): string {
  const timed = /(?:^|[\s;&|(])(time (?:-p )?)$/.exec(
    text.slice(Math.max(0, command.range.start - 9), command.range.start),
  );
  return (timed?.[1] ?? '') + written(text, [...command.assignments, ...command.words]);
}

function withBareProgram(text: string, [program, ...rest]: ShellWord[]): string {
  return program ? written(text, [program, ...rest]).replace(program.text, () => program.value) : '';
}

export function allowSpellings(text: string, command: ShellCommand): string[] {
  const whole = commandText(text, command);
  const unsafe = command.assignments.findIndex((assignment) => !isSafe(assignment));
  if (unsafe >= 0) return [whole, written(text, [...command.assignments.slice(unsafe), ...command.words])];
  return whole.startsWith('time -p ') ? [whole] : [whole, withBareProgram(text, unwrapped(command.words))];
}

/** What stands behind `xargs` without flags, unless that would work on files whose names are not known. */
export function behindXargs(spelling: string): string | undefined {
  const [, command, program = ''] = /^xargs (([^-\s]\S*).*)$/s.exec(spelling) ?? [];
  return entryFor(defaults('fileCommands'), [program]) ? undefined : command;
}

/** Deny and ask rules look further than allow rules: past any assignment, quotes, folders and more wrappers. */
export function guardSpellings(text: string, command: ShellCommand): string[] {
  const { words } = command;
  // A bare expansion may come to nothing.
  const fixed = words.filter((word) => word.isLiteral || !/^[$`]/.test(word.text));
  const unquoted = [words, ...(fixed.length < words.length ? [fixed] : [])]
    .flatMap((each) => [each, ...layers(unwrapped(each), true)])
    .flatMap((layer) => {
      const [program = '', ...rest] = layer.map(({ value }) => value);
      return [program, basename(program)].map((name) => [name, ...rest].join(' '));
    });
  const asWritten = [words, unwrapped(words)].map((layer) => written(text, layer));
  return [...new Set([commandText(text, command), ...asWritten, ...unquoted])];
}
