import type { AgentFile } from '../../../project/agent-file';
import { nodeAt, stringsOf } from '../../../syntax/tree';
import { lineAround, type Range, span } from '../../../text';
import { liveKeys } from '../frontmatter';

/** A `$N` that Claude Code replaces with an argument. */
export interface Positional {
  index: number;
  range: Range;
  /** It is a field in a one-line awk program, whatever Claude Code makes of it. */
  isAwkField: boolean;
}

const POSITIONAL = /\$(?<![A-Za-z]\$)(?<!(?<!\\)\\\$)(0|[1-9]\d?)(?!\w|[.,]\d)/g;
const OPEN_AWK_PROGRAM = /\b[gmn]?awk(?:[ \t]+-[Fv][ \t]*(?:'[^']*'|"[^"]*"|[^\s'"])+)*[ \t]+'[^']*$/;
/** The only awk programs that Claude Code spares: they print fields, and have no option but a separator. */
const SPARED_BEFORE = /\b[gmn]?awk[ \t]+(?:-F[ \t]*(?:'[^'$]*'|"[^"$]*"|[^\s'"$]+)[ \t]+)?'\{ *print[ ,$\d]*$/;
const SPARED_AFTER = /^[ ,$\d]*\}'/;

function awkProgramAt(text: string, offset: number): 'spared' | 'exposed' | undefined {
  const lines = text.slice(Math.max(0, offset - 500), offset);
  const before = lines.slice(lineAround(lines, lines.length).start);
  const after = text.slice(offset, offset + 500);
  if (!OPEN_AWK_PROGRAM.test(before) || !/^[^'\n]*'/.test(after)) return undefined;
  return SPARED_BEFORE.test(before) && SPARED_AFTER.test(after) ? 'spared' : 'exposed';
}

/** Call it through `file.derive`. */
export function positionals({ text, data }: AgentFile): Positional[] {
  return positionalsIn(text, data.bodyStart);
}

export function positionalsIn(text: string, from = 0): Positional[] {
  const found: Positional[] = [];
  POSITIONAL.lastIndex = from;
  for (let match = POSITIONAL.exec(text); match; match = POSITIONAL.exec(text)) {
    const [awk, range] = [awkProgramAt(text, match.index), span(match.index, POSITIONAL.lastIndex)];
    if (awk !== 'spared') found.push({ index: Number(match[1]), range, isAwkField: awk === 'exposed' });
  }
  return found;
}

/** The names under `arguments`, by position. */
export function argumentNames(file: AgentFile): string[] {
  return stringsOf(nodeAt(liveKeys(file), 'arguments')).flatMap(({ value }) => value.split(/\s+/).filter(Boolean));
}

/** Whether the file says or shows that it is called with arguments. */
export function takesArguments(file: AgentFile): boolean {
  return (
    Boolean(file.entry('argument-hint') ?? file.entry('arguments')) ||
    file.text.includes('$ARGUMENTS', file.data.bodyStart)
  );
}
