import type { AgentFile } from '../../project/agent-file';
import { isString, type StringNode } from '../../syntax/tree';

/** `!{command}` or `@{path}` in a command's prompt. Offsets are into the prompt's value. */
export interface Injection {
  type: 'shell' | 'file';
  start: number;
  /** Undefined when its braces never balance. */
  end: number | undefined;
  content: string;
}

export function promptOf(file: AgentFile): StringNode | undefined {
  const node = file.node('prompt');
  return isString(node) ? node : undefined;
}

export function injectionsIn(prompt: string): Injection[] {
  const found: Injection[] = [];
  let depth = 0;
  for (const { 0: mark, index } of prompt.matchAll(/[!@]?\{|\}/g)) {
    const open = found.at(-1);
    if (depth > 0) depth += mark === '}' ? -1 : 1;
    else if (mark.length === 2) {
      found.push({ type: mark === '!{' ? 'shell' : 'file', start: index, end: undefined, content: '' });
      depth = 1;
    }
    if (depth === 0 && open && open.end === undefined)
      Object.assign(open, { end: index + 1, content: prompt.slice(open.start + 2, index).trim() });
  }
  return found;
}
