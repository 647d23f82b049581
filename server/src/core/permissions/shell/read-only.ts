import type { ShellCommand } from '../../syntax/shell';
import { defaults, entryFor } from '../defaults';
import { isSafe, unwrapped } from './spellings';

/** `unlisted-flag`: Claude Code keeps a list of the command's flags, of which we know only a part. */
export type ReadOnly = 'yes' | 'no' | 'unlisted-flag';

const SEEN_THROUGH = ['timeout', 'command', 'builtin', 'noglob'];

function isListed(flag: string, accepted: readonly string[]): boolean {
  const name = flag.split('=')[0] as string;
  if (/^-\d+$/.test(flag) || accepted.includes(flag) || accepted.includes(`${name}=`)) return true;
  return /^-[a-zA-Z]{2,}$/.test(flag) && [...flag.slice(1)].every((letter) => accepted.includes(`-${letter}`));
}

/** Whether a command needs no rule. Slightly more passes in a skill's inline command. */
export function readOnly({ assignments, words }: ShellCommand, isInline = false): ReadOnly {
  const inner = unwrapped(words);
  if (!assignments.every((each) => isInline && isSafe(each))) return 'no';
  if (words !== inner && !SEEN_THROUGH.includes(words[0]?.value ?? '')) return 'no';
  const values = inner.map(({ value }) => value);
  if (isInline && values[0] === '[') return 'yes';
  if (isInline && values[0] === 'xargs' && values[1]?.startsWith('-')) return 'unlisted-flag';
  // Even in quotes, `@{u}..` is taken for a brace expansion.
  if (values[0] === 'git' && values.some((value) => value.includes('{') && /,|\.\./.test(value))) return 'no';
  if (values[0] === 'xargs') return defaults('readOnlyAfterXargs').includes(values[1] ?? '') ? 'yes' : 'no';
  const found = entryFor(defaults('readOnly'), values);
  if (!found) return 'no';
  const { only, never, flags, takesGlobs } = found.entry;
  const args = found.args.join(' ');
  if ((only && !new RegExp(only).test(args)) || (never && new RegExp(never).test(args))) return 'no';
  if (!takesGlobs && inner.some(({ hasGlob }) => hasGlob)) return 'no';
  if (flags === undefined) return 'yes';
  const end = found.args.indexOf('--');
  const given = found.args.slice(0, end < 0 ? undefined : end).filter((arg) => /^-./.test(arg));
  const accepted = flags.split(' ');
  const isCount = (flag: string): boolean => found.name === 'grep' && /^-[ABCm]\d+$/.test(flag);
  return given.every((flag) => isListed(flag, accepted) || isCount(flag)) ? 'yes' : 'unlisted-flag';
}
