// How far Claude Code can follow a shell line, which decides what kinds of rule may approve it.
import {
  parseShell,
  type ShellCommand,
  type ShellConstruct,
  type ShellScript,
  type ShellWord,
} from '../../syntax/shell';
import { contains, type Range } from '../../text';
import { defaults } from '../defaults';
import { unwrapped } from './spellings';

export interface Line {
  text: string;
  commands: ShellCommand[];
  /** Why the line cannot be checked before it runs. Only an exact rule for all of it, or bare `Bash`, approves it. */
  opaque?: string;
  /** Why only bare `Bash` approves it. */
  grouped?: string;
  /** What the line has beyond words, pipes and lists. With it, read-only commands need a rule too. */
  ornament?: string;
  hasPipe: boolean;
  hasBackground: boolean;
  /** It has a loop, or an assignment of its own. */
  setsVariable: boolean;
}

const GROUPS: Partial<Record<ShellConstruct['type'], string>> = {
  subshell: 'it has a ( ) group',

  background: 'it runs a command in the background',
  'pipe-with-errors': 'it has a |& pipe',
};

const OPAQUE: Partial<Record<ShellConstruct['type'], string>> = {
  group: 'it has a { } group',
  case: 'it has a case statement',
  function: 'it defines a function',
  braces: 'it has a brace expansion',
  'process-substitution': 'it has a process substitution',
  'ansi-quotes': "it has a $'…' string",
};

const QUOTED_CAT = /^\$\(cat <<-?\s*(['"])\w+\1\n/;

/** `"$(cat <<'EOF' … )"` is a way to write a long string. */
function isLongString(text: string, { type, range }: ShellConstruct): boolean {
  return (
    type === 'substitution' && text[range.start - 1] === '"' && QUOTED_CAT.test(text.slice(range.start, range.end))
  );
}

/** Beside literal text in double quotes, an expansion cannot turn into a flag or a path of its own. */
function isBesideText(word: ShellWord, range: Range): boolean {
  const before = word.text.slice(0, range.start - word.range.start);
  const isQuoted = before.split('"').length % 2 === 0;
  return isQuoted && word.value.length > range.end - range.start && !/^(\$\([^()]*\)|\s)*$/.test(word.value);
}

function opaqueWord(text: string, word: ShellWord, script: ShellScript): string | undefined {
  if (/\\[ \t]/.test(word.text.replace(/'[^']*'|"[^"]*"/g, ''))) return 'it has an escaped space';
  if (/\n[^\S\n]*#/.test(word.value) && word.isLiteral) return 'a quoted line starts with #';
  if (/^=\w/.test(word.text)) return 'zsh expands a word that starts with "="';
  if (word.isLiteral) return undefined;
  const unknown = word.variables.find(
    ({ name, hasBraces, range }) =>
      hasBraces || !(name === 'HOME' || (defaults('quotableVariables').includes(name) && isBesideText(word, range))),
  );
  if (unknown) return `the value of $${unknown.name} is not known before it runs`;
  const nested = script.constructs.find(
    (each) =>
      each.type === 'substitution' &&
      contains(word.range, each.range) &&
      !isLongString(text, each) &&
      !isBesideText(word, each.range),
  );
  return nested && 'it has a command substitution';
}

function opaqueCommand(text: string, command: ShellCommand, script: ShellScript): string | undefined {
  const program = unwrapped(command.words)[0];
  if (program && defaults('opaqueCommands').includes(program.value)) return `${program.value} runs text as a command`;
  if (isActiveFind(command)) return 'its find changes or runs something';
  if (program && !program.isLiteral) return 'its program is not known before it runs';
  if (command.redirects.some(({ hereDocument }) => hereDocument?.isQuoted === false))
    return 'it has a here-document without quotes';
  const words = [
    ...command.assignments.map(({ value }) => value),
    ...command.words,
    ...command.redirects.map(({ target }) => target),
  ];
  return words.map((word) => word && opaqueWord(text, word, script)).find(Boolean);
}

function ornamentOf({ assignments, words, redirects }: ShellCommand): string | undefined {
  if (assignments.length > 0) return 'an assignment';
  const redirect = redirects.find(({ operator }) => /^(<<|&>)/.test(operator));
  if (redirect) return `"${redirect.operator}"`;
  const marks = words.map(({ text, isLiteral }) => {
    const unquoted = text.replace(/'[^']*'|"[^"]*"/g, '""');
    return isLiteral ? /^~|[{}]/.exec(unquoted)?.[0] : '$';
  });
  return marks.flatMap((mark) => (mark ? `"${mark}"` : []))[0];
}

function ornament(text: string, { commands, constructs }: ShellScript): string | undefined {
  if (constructs.some(({ type }) => type !== 'background')) return 'nested commands';
  const gaps = [...commands, undefined].map((next, index) =>
    text.slice(commands[index - 1]?.range.end, next?.range.start),
  );
  const isJoint = (gap: string, index: number): boolean =>
    (index === 0 || index === commands.length ? /^[ \t]*(?:&[ \t]*)?$/ : /^[ \t]*(&&|\|\||[;|&])[ \t]*$/).test(gap);
  const odd = gaps.find((gap, index) => !isJoint(gap, index));
  if (odd === undefined) return commands.map(ornamentOf).find(Boolean);
  if (odd.includes('#')) return 'a comment';
  return odd.includes('\n') ? 'a line break' : `a stray "${odd.trim()}"`;
}

/** A skill's inline commands are read more leniently than the model's. */
export function readLine(text: string, isInline = false): Line {
  const script = parseShell(text);
  const commands = script.commands.filter(({ inside }) => !inside.some((each) => isLongString(text, each)));
  const reasons = (table: typeof GROUPS): string | undefined =>
    script.constructs.map(({ type }) => table[type]).find(Boolean);
  const opaque =
    script.problems.length > 0
      ? 'it is not valid shell'
      : (reasons(OPAQUE) ?? commands.map((command) => opaqueCommand(text, command, script)).find(Boolean));
  return {
    text: text.trim(),
    commands,
    opaque,
    grouped:
      reasons(GROUPS) ??
      (!isInline && script.constructs.some(({ type }) => type === 'test') ? 'it has a [[ ]] test' : undefined),
    ornament: isInline ? undefined : ornament(text, script),
    setsVariable:
      script.constructs.some(({ loop }) => loop) ||
      commands.some(({ assignments, words }) => assignments.length > 0 && words.length === 0),
    hasBackground: script.constructs.some(({ type }) => type === 'background'),
    hasPipe: commands.some(({ joinedBy }) => joinedBy === '|'),
  };
}

export function isActiveFind({ words }: ShellCommand): boolean {
  const [program, ...args] = unwrapped(words).map(({ value }) => value);
  return program === 'find' && args.some((arg) => /^-(delete|exec|execdir|ok|okdir|fprint[0f]?|fls)$/.test(arg));
}
