// The placeholders in the body of a skill or command.
import type { Text } from '../../../convert/model';
import type { Source } from '../../../convert/source';
import { bodyOf, type Mark, marksOf, type Spelling, tokenise } from '../../../convert/text';
import { dirname, isInside, relative, resolve } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import { span } from '../../../text';
import { inlineCommands } from '../skills/inline-commands';

const ARGUMENT = /(\\?)\$(?:ARGUMENTS(?:\[(\d+)\])?|(\d+)(?!\w|[.,]\d)|([A-Za-z_]\w*))/g;
const AWK_PROGRAM = /\bawk\b[^'\n]{0,80}'[^'\n]*'/g;
const VARIABLE = /\$\{CLAUDE_(SKILL_DIR|PROJECT_DIR|SESSION_ID|EFFORT|PLUGIN_ROOT|PLUGIN_DATA)\}/g;
const MENTION = /(?<=^|\s)@([\w.][^\s`]{0,500}?)(?=[.,;:!?)]*(?:\s|$))/g;

function argumentMarks(text: string, names: readonly string[]): Mark[] {
  const programs = text.includes('awk') ? marksOf(text, AWK_PROGRAM, () => '') : [];
  return marksOf(text, ARGUMENT, ({ 0: written, 1: backslash, 2: bracketed, 3: number, 4: name, index: at }) => {
    if (name !== undefined && !names.includes(name)) return undefined;
    if (number !== undefined && programs.some(({ range }) => range.start < at && at < range.end)) return undefined;
    if (backslash) return written.slice(1);
    if (name !== undefined) return { type: 'argument', index: names.indexOf(name), name };
    const position = bracketed ?? number;
    return position === undefined ? { type: 'arguments' } : { type: 'argument', index: Number(position) };
  });
}

function variableMarks({ text, path, place }: AgentFile): Mark[] {
  const ownFolder = `/${relative(place.root, dirname(path))}`;
  return [...text.matchAll(VARIABLE)].map(({ 0: written, 1: name, index }) => {
    const end = index + written.length;
    const isOwnFolder = name === 'PLUGIN_ROOT' && path.endsWith('/SKILL.md') && text.startsWith(`${ownFolder}/`, end);
    const meaning =
      isOwnFolder || name === 'SKILL_DIR' ? 'skill-folder' : name === 'PROJECT_DIR' ? 'project-folder' : 'other';
    return {
      range: span(index, isOwnFolder ? end + ownFolder.length : end),
      meaning: { type: 'variable', name: meaning },
    };
  });
}

/** `names` are those of the `arguments` key. */
export function promptOf(source: Source, file: AgentFile, names: readonly string[]): Text {
  const { text, path } = file;
  const values = text.includes('$') ? [...argumentMarks(text, names), ...variableMarks(file)] : [];
  const commands = inlineCommands(file).map(
    ({ command, range, whole }): Mark => ({
      range: whole,
      meaning: { type: 'shell', command, parts: tokenise(path, text, values, range) },
    }),
  );
  const escapes = text.includes('\\!`') ? marksOf(text, /(?<=^|\s)\\!(?=`[^`]+`)/g, () => '!') : [];
  const mentions = marksOf(text, MENTION, ([, written = '']) => {
    const target = resolve(source.root, written);
    return isInside(source.root, target) && source.project.files.isFile(target)
      ? { type: 'file', path: source.relative(target) }
      : undefined;
  });
  return bodyOf(file, [...commands, ...values, ...escapes, ...mentions]);
}

function escapeLiteral(text: string): string {
  const expanded = new Set(
    text.includes('$')
      ? argumentMarks(text, []).map(({ range, meaning }) => range.start + Number(typeof meaning === 'string'))
      : [],
  );
  return text
    .replace(/\$/g, (sign, at: number) => (expanded.has(at) ? '\\$' : sign))
    .replace(/(?<=^|\s)!(?=`)/g, '\\!')
    .replaceAll('```!', '``` !');
}

export function promptSpelling(isSkill: boolean): Spelling {
  return {
    literal: escapeLiteral,
    arguments: '$ARGUMENTS',
    argument: ({ index, isRest }) => (isRest && index === 0 ? '$ARGUMENTS' : `$${index}`),
    shell: (command) =>
      command.includes('```') ? undefined : /[\n`]/.test(command) ? `\`\`\`!\n${command}\n\`\`\`` : `!\`${command}\``,
    file: (path) => (/\s/.test(path) ? `@"${path}"` : `@${path}`),
    skillFolder: isSkill ? '${CLAUDE_SKILL_DIR}' : undefined,
    projectFolder: '${CLAUDE_PROJECT_DIR}',
  };
}
