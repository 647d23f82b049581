// Prompts and instructions: from a source's syntax to tokens, and from tokens to a target's syntax.

import { dirname, isInside, relative } from '../paths';
import type { AgentFile } from '../project/agent-file';
import { type Range, span, textStart } from '../text';
import { quote } from '../words';
import { type ImportsOf, unfollowedImports } from './imports';
import { withLinksMoved } from './leads';
import type { Origin, Placeholder, Text, Token } from './model';
import type { Output } from './output';

/** A string as `meaning` is literal text, such as what an escape stands for. */
export interface Mark {
  range: Range;
  meaning: Placeholder | string;
}

/** The text in `range` with marks as tokens. A mark that overlaps an earlier one is ignored. Line ends become LF. */
export function tokenise(
  path: string,
  text: string,
  marks: readonly Mark[],
  range: Range = span(0, text.length),
): Text {
  const parts: Text = [];
  const addLiteral = (literal: string): void => {
    const joined = (typeof parts.at(-1) === 'string' ? parts.pop() : '') + literal.replaceAll('\r\n', '\n');
    if (joined) parts.push(joined);
  };
  let copied = range.start;
  for (const { range: at, meaning } of [...marks].sort((a, b) => a.range.start - b.range.start)) {
    if (at.start < copied || at.end > range.end) continue;
    addLiteral(text.slice(copied, at.start));
    if (typeof meaning === 'string') addLiteral(meaning);
    else parts.push({ ...meaning, written: text.slice(at.start, at.end), origin: { path, offset: at.start } });
    copied = at.end;
  }
  addLiteral(text.slice(copied, range.end));
  return parts;
}

/** A mark for each match of a global expression that `meaningOf` gives a meaning. */
export function marksOf(
  text: string,
  syntax: RegExp,
  meaningOf: (match: RegExpExecArray) => Mark['meaning'] | undefined,
): Mark[] {
  return [...text.matchAll(syntax)].flatMap((match) => {
    const meaning = meaningOf(match);
    return meaning === undefined ? [] : { range: span(match.index, match.index + match[0].length), meaning };
  });
}

/** For a text that was cut from a value, so that its own offsets mean nothing in the file. */
export function locatedAt(origin: Origin, text: Text): Text {
  return text.map((part) => (typeof part === 'string' ? part : { ...part, origin }));
}

/** All of a file but its byte-order mark. */
export function wholeText(path: string, text: string, marks: readonly Mark[] = []): Text {
  return tokenise(path, text, marks, span(textStart(text), text.length));
}

/** A Markdown file's body. */
export function bodyOf(file: AgentFile, marks: readonly Mark[] = []): Text {
  return tokenise(file.path, file.text, marks, span(file.data.bodyStart, file.text.length));
}

/** The text as its source spells it. */
export function asWritten(text: Text): string {
  return text.map((part) => (typeof part === 'string' ? part : part.written)).join('');
}

type Of<Type extends Token['type']> = Extract<Token, { type: Type }>;

/**
 * A target's syntax for each placeholder. Where one is absent or gives undefined, words stand in for the placeholder
 * and that is reported; an import is inlined. So `{}` suits a runtime that expands nothing.
 */
export interface Spelling {
  /** Keeps literal text literal: it escapes whatever the target would expand or run. */
  literal?(text: string): string;
  arguments?: string;
  argument?(token: Of<'argument'>): string | undefined;
  shell?(command: string): string | undefined;
  file?(path: string): string | undefined;
  skillFolder?: string;
  projectFolder?: string;
  /** Gets the path from the folder of the file being written. Asked only where that file can stay where it is. */
  import?(path: string): string | undefined;
  /** A file whose own imports the target would not follow is inlined, so that they can be spelt its way. */
  importsOf?: ImportsOf;
  /** Whether only white space starts and ends an import, so that punctuation beside one would break it. */
  importNeedsSpace?: boolean;
}

function spell(token: Exclude<Token, Of<'import'>>, spelling: Spelling): string | undefined {
  if (token.type === 'arguments') return spelling.arguments;
  if (token.type === 'argument') return spelling.argument?.(token);
  if (token.type === 'shell') return spelling.shell?.(token.command);
  if (token.type === 'file') return spelling.file?.(token.path);
  if (token.name === 'other') return undefined;
  return token.name === 'skill-folder' ? spelling.skillFolder : spelling.projectFolder;
}

function inWords(token: Exclude<Token, Of<'import'>>): string {
  if (token.type === 'arguments') return "<the user's arguments>";
  if (token.type === 'argument')
    return `<${token.name ?? `argument ${token.index + 1}`}${token.isRest ? ' and the rest' : ''}>`;
  if (token.type === 'file') return token.path;
  if (token.type === 'variable')
    return { 'skill-folder': "<this skill's folder>", 'project-folder': '.', other: token.written }[token.name];
  return /[\n`]/.test(token.command)
    ? `Run this and use its output:\n\n~~~~sh\n${token.command.trim()}\n~~~~`
    : `(run \`${token.command}\` and use its output)`;
}

/** A command with its own placeholders in the target's syntax. With words in place of one it must not run. */
function filledIn(token: Of<'shell'>, spelling: Spelling): { part: Of<'shell'>; isComplete: boolean } {
  const parts = (token.parts ?? [token.command]).flatMap((part) =>
    typeof part === 'string' || part.type !== 'import' ? part : [],
  );
  const spelt = parts.map((part) => (typeof part === 'string' ? part : spell(part, spelling)));
  const isComplete = !spelt.includes(undefined);
  const command = parts
    .map((part, index) => (typeof part === 'string' ? part : (isComplete && spelt[index]) || inWords(part)))
    .join('');
  return { part: { ...token, command }, isComplete };
}

/** `path` is the file that the text is for, relative to the target project. Without it, links start from the root. */
export function render(out: Output, text: Text, spelling: Spelling = {}, path?: string): string {
  const destination = path === undefined ? undefined : out.absolute(path);
  const literal = spelling.literal ?? ((plain: string): string => plain);
  const inlined = new Set<string>();
  const reported = new Set<string>();
  const { name } = out.target;

  const renderImport = (token: Of<'import'>, around: Around, appendix: string[]): string => {
    const isAlone = standsAlone(around);
    const { files } = out.project;
    if (destination && files.realPath(token.path) === files.realPath(destination)) return isAlone ? '' : 'this file';
    const stays = destination && out.isInPlace && token.body && isInside(out.root, token.path);
    const losesImports = (): boolean =>
      !!spelling.importsOf && unfollowedImports(out, token.path, token.body ?? [], spelling.importsOf).length > 0;
    const kept = stays && !losesImports() ? spelling.import?.(relative(dirname(destination), token.path)) : undefined;
    if (kept !== undefined) return spelling.importNeedsSpace ? setOff(kept, around) : kept;
    const mention = literal(out.source.relative(token.path) || token.written.replace(/^@/, ''));
    if (!token.body) return mention;
    if (inlined.has(token.path)) return isAlone ? '' : mention;
    inlined.add(token.path);
    out.lose(
      'approximated',
      token.origin,
      `The import of ${quote(mention)} is inlined, so ${name} sees later edits to it only after another conversion.`,
    );
    const body = renderText(token.body, token.path).trim();
    if (isAlone) return body;
    if (body) appendix.push(`Contents of ${mention}:\n\n${body}`);
    return mention;
  };

  const renderText = (own: Text, holder: string | undefined): string => {
    const parts = holder ? withLinksMoved(out, own, holder, destination ? dirname(destination) : out.root) : own;
    const appendix: string[] = [];
    const rendered = parts.map((part, index) => {
      if (typeof part === 'string') return literal(part);
      if (part.type === 'import')
        return renderImport(part, [parts[index - 1] ?? '\n', parts[index + 1] ?? '\n'], appendix);
      const token = part.type === 'shell' ? filledIn(part, spelling) : { part, isComplete: true };
      const spelt = token.isComplete ? spell(token.part, spelling) : undefined;
      if (spelt !== undefined) return spelt;
      const words = inWords(token.part);
      if (!reported.has(part.written)) {
        const outcome = words === part.written ? 'it stays as text' : `it becomes ${quote(words)}`;
        out.lose('approximated', part.origin, `${name} does not fill in ${quote(part.written)} here, so ${outcome}.`);
      }
      reported.add(part.written);
      return literal(words);
    });
    return appendix.length > 0 ? `${[rendered.join('').trimEnd(), ...appendix].join('\n\n')}\n` : rendered.join('');
  };
  return renderText(text, out.item && 'body' in out.item ? out.item.origin.path : undefined);
}

/** The neighbours of a token. */
type Around = [before: Text[number], after: Text[number]];

function setOff(written: string, [before, after]: Around): string {
  const lead = typeof before === 'string' && /\s/.test(before.slice(-1)) ? '' : ' ';
  return `${lead}${written}${typeof after === 'string' && /^\s/.test(after) ? '' : ' '}`;
}

function standsAlone([before, after]: Around): boolean {
  return (
    typeof before === 'string' && typeof after === 'string' && before.endsWith('\n') && /^[ \t]*(\n|$)/.test(after)
  );
}
