import type { AgentFile } from '../../../project/agent-file';
import { type Range, span } from '../../../text';

/** A shell command that Claude Code runs while it loads a skill or command. */
export interface InlineCommand {
  command: string;
  /** Of the command alone, which stands in the file exactly as `command`. */
  range: Range;
  /** With the `!` and the backticks. */
  whole: Range;
  form: 'span' | 'fence';
}

const SPAN = /(?<=^|\s)!`([^`]+)`/g;
const FENCE = /```!([\s\S]*?)```/g;

/** Claude Code skips the inside of a one-line code span, unless a `!` or another backtick comes right before it. */
export function withoutCodeSpans(body: string): string {
  return body.replace(/`[^`\n]+`/g, (code, at: number) =>
    body[at - 1] === '!' || body[at - 1] === '`' ? code : `\`${' '.repeat(code.length - 2)}\``,
  );
}

function findAll(body: string, offset: number, pattern: RegExp, form: InlineCommand['form']): InlineCommand[] {
  return [...body.matchAll(pattern)].flatMap((match) => {
    const written = match[1] as string;
    const command = written.trim();
    const whole = span(offset + match.index, offset + match.index + match[0].length);
    const start = whole.start + (form === 'span' ? 2 : 4) + written.length - written.trimStart().length;
    return command ? { command, range: span(start, start + command.length), whole, form } : [];
  });
}

function scan({ text, data }: AgentFile): InlineCommand[] {
  const body = text.slice(data.bodyStart);
  return [
    ...(body.includes('!`') && /(?<!\S)!`/.test(body)
      ? findAll(withoutCodeSpans(body), data.bodyStart, SPAN, 'span')
      : []),
    ...(body.includes('```!') ? findAll(body, data.bodyStart, FENCE, 'fence') : []),
  ].sort((a, b) => a.whole.start - b.whole.start);
}

/** In order. Code fences and comments protect nothing, and arguments are filled in before a command runs. */
export function inlineCommands(file: AgentFile): InlineCommand[] {
  return file.derive(scan);
}
