// The placeholders in the body of a skill or command.
import type { Command, Skill, Text } from '../../../convert/model';
import type { Source } from '../../../convert/source';
import { bodyOf, type Mark, marksOf, type Spelling, tokenise } from '../../../convert/text';
import { dirname, relative } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import { overlaps, span } from '../../../text';
import { dollars } from '../skills/dollar-meaning';
import { inlineCommands } from '../skills/inline-commands';
import { mentions } from '../skills/mentions';
import { type Positional, positionals, positionalsIn, takesArguments } from '../skills/placeholders';

const WORD_ARGUMENT = /((?<!\\)\\)?\$(?:ARGUMENTS(?:\[(\d+)\])?|(\d)|([A-Za-z_]\w*))/g;
const VARIABLE = /\$\{CLAUDE_(SKILL_DIR|PROJECT_DIR|SESSION_ID|EFFORT|PLUGIN_ROOT|PLUGIN_DATA)\}/g;

function argumentMarks(text: string, found: readonly Positional[], names: readonly string[]): Mark[] {
  const numbered = found.map(({ index, range }): Mark => ({ range, meaning: { type: 'argument', index } }));
  const others = marksOf(text, WORD_ARGUMENT, ([written, backslash, position, digit, name]) => {
    if (name !== undefined && !names.includes(name)) return undefined;
    if (backslash) return written.slice(1);
    if (digit) return undefined;
    if (name !== undefined) return { type: 'argument', index: names.indexOf(name), name };
    return position === undefined ? { type: 'arguments' } : { type: 'argument', index: Number(position) };
  });
  return [...numbered, ...others];
}

function variableMarks({ text, path, place }: AgentFile): Mark[] {
  const ownFolder = `/${relative(place.root, dirname(path))}`;
  return [...text.matchAll(VARIABLE)].map(({ 0: written, 1: name, index }) => {
    const end = index + written.length;
    const isOwnFolder = name === 'PLUGIN_ROOT' && path.endsWith('/SKILL.md') && text.startsWith(`${ownFolder}/`, end);
    const otherwise = name === 'PROJECT_DIR' ? 'project-folder' : 'other';
    const meaning = isOwnFolder || name === 'SKILL_DIR' ? 'skill-folder' : otherwise;
    return {
      range: span(index, isOwnFolder ? end + ownFolder.length : end),
      meaning: { type: 'variable', name: meaning },
    };
  });
}

/** Where a skill that takes no arguments has a price, or a parameter of a code sample. The model sees those as written. */
function literalDollars(file: AgentFile): Set<number> {
  if (file.kind.role !== 'skill' || takesArguments(file)) return new Set();
  const all = file.derive(dollars);
  const commands = inlineCommands(file);
  const isMeant = all.some(
    ({ meaning, range }) => meaning === 'argument' || commands.some(({ whole }) => overlaps(whole, range)),
  );
  return new Set(isMeant ? [] : all.flatMap(({ meaning, range }) => (meaning === 'shell' ? [] : range.start)));
}

/** `names` are those of the `arguments` key. */
export function promptOf(source: Source, file: AgentFile, names: readonly string[]): Text {
  const { text, path } = file;
  const meant = file.derive(positionals).filter(({ isAwkField }) => !isAwkField);
  const marks = text.includes('$') ? [...argumentMarks(text, meant, names), ...variableMarks(file)] : [];
  const literal = marks.length > 0 ? literalDollars(file) : undefined;
  const values = marks.filter(({ range }) => !literal?.has(range.start));
  const commands = inlineCommands(file).map(
    ({ command, range, whole }): Mark => ({
      range: whole,
      meaning: { type: 'shell', command, parts: tokenise(path, text, values, range) },
    }),
  );
  const escapes = text.includes('\\!`') ? marksOf(text, /(?<=^|\s)\\!(?=`[^`]+`)/g, () => '!') : [];
  const attached = file.derive(mentions).flatMap(({ range, target, variable }): Mark[] => {
    if (variable || !source.relative(target) || !source.project.files.isFile(target)) return [];
    const quotes = Number(text[range.start - 1] === '"');
    return [
      {
        range: span(range.start - 1 - quotes, range.end + quotes),
        meaning: { type: 'file', path: source.relative(target) },
      },
    ];
  });
  return bodyOf(file, [...commands, ...values, ...escapes, ...attached]);
}

function escapeLiteral(text: string): string {
  const expanded = new Set(
    text.includes('$')
      ? argumentMarks(text, positionalsIn(text), []).map(({ range }) => text.indexOf('$', range.start))
      : [],
  );
  return text
    .replace(/\$/g, (sign, at: number) => (expanded.has(at) ? '\\$' : sign))
    .replace(/(?<=^|\s)!(?=`)/g, '\\!')
    .replaceAll('```!', '``` !');
}

/** `$0` is not replaced where it touches a word or a decimal point; the long form is. */
function touchesWord(body: Text): boolean {
  const literalAt = (index: number): string => (typeof body[index] === 'string' ? body[index] : '');
  return body.some(
    (part, index) =>
      typeof part !== 'string' &&
      part.type === 'argument' &&
      (/[A-Za-z]/.test(literalAt(index - 1).slice(-1)) || /^(?:\w|[.,]\d)/.test(literalAt(index + 1))),
  );
}

export function promptSpelling({ type, body }: Skill | Command): Spelling {
  const position = (index: number): string => (touchesWord(body) ? `$ARGUMENTS[${index}]` : `$${index}`);
  return {
    literal: escapeLiteral,
    arguments: '$ARGUMENTS',
    argument: ({ index, isRest }) => (isRest && index === 0 ? '$ARGUMENTS' : position(index)),
    shell(command) {
      if (command.includes('```')) return undefined;
      return /[\n`]/.test(command) ? `\`\`\`!\n${command}\n\`\`\`` : `!\`${command}\``;
    },
    file: (path) => (/\s/.test(path) ? `@"${path}"` : `@${path}`),
    skillFolder: type === 'skill' ? '${CLAUDE_SKILL_DIR}' : undefined,
    projectFolder: '${CLAUDE_PROJECT_DIR}',
  };
}
