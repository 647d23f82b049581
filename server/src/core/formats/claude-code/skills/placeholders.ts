import type { AgentFile } from '../../../project/agent-file';
import { nodeAt, stringsOf } from '../../../syntax/tree';
import { lineAround, type Range, span } from '../../../text';
import { liveKeys } from '../frontmatter';

/** A `$N` that Claude Code replaces with an argument. */
export interface Positional {
  index: number;
  range: Range;
}

const POSITIONAL = /\$(?<![A-Za-z]\$)(?<!(?<!\\)\\\$)(0|[1-9]\d?)(?!\w|[.,]\d)/g;
const OPEN_AWK_PROGRAM = /awk\s[^'"]{0,200}'[^']*$/;

function isInAwkProgram(text: string, offset: number): boolean {
  const before = text.slice(Math.max(0, offset - 500), offset);
  const after = text.slice(offset, offset + 500);
  return OPEN_AWK_PROGRAM.test(before.slice(lineAround(before, before.length).start)) && /^[^'\n]*'/.test(after);
}

/** Call it through `file.derive`. */
export function positionals({ text, data }: AgentFile): Positional[] {
  return positionalsIn(text, data.bodyStart);
}

export function positionalsIn(text: string, from = 0): Positional[] {
  const found: Positional[] = [];
  POSITIONAL.lastIndex = from;
  for (let match = POSITIONAL.exec(text); match; match = POSITIONAL.exec(text)) {
    if (!isInAwkProgram(text, match.index))
      found.push({ index: Number(match[1]), range: span(match.index, POSITIONAL.lastIndex) });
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
