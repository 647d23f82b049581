// Completion and hover for the placeholders in the body of a skill or command.

import type { Assistant } from '../../../features/assistant';
import { inlineCode } from '../../../features/markup';
import type { AgentFile } from '../../../project/agent-file';
import { resolveRef } from '../../../schema/schema';
import { lineAround, span, touches } from '../../../text';
import { isSkillFile } from '../../skill-places';
import { INVOCABLE_KINDS } from './kinds';
import { argumentNames, positionals } from './placeholders';

const TYPED = /\$\{?[\w-]*$/;
const WHOLE = /\$(?:ARGUMENTS(?:\[(\d+)\])?|\{\w+\}|(\d+)|\w[\w-]*)/g;

function describePosition(file: AgentFile, index: number): string {
  const hint = file.node('argument-hint');
  const hints = hint ? file.text.slice(hint.start, hint.end).match(/\[[^\]]{0,200}\]|<[^>]{0,200}>/g) : undefined;
  const name = argumentNames(file)[index] ?? hints?.[index];
  return `Argument ${index + 1}${name ? `, ${inlineCode(name)}` : ''}: Claude Code counts from \`$0\`. Quotes group words.`;
}

/** What can be written in this file, each with its meaning in Markdown. */
function placeholdersFor(file: AgentFile): Map<string, string> {
  const { enum: names = [], enumDescriptions = [] } = resolveRef('claude-code/skill#/definitions/variables');
  const isReplaced = (name: string): boolean =>
    name.includes('SKILL') ? isSkillFile(file.path) : !name.includes('PLUGIN') || file.place.scope === 'plugin';
  const fixed = (names as string[]).map((name, index): [string, string] => [name, enumDescriptions[index] as string]);
  return new Map([
    ...fixed.filter(([name]) => isReplaced(name)),
    ...argumentNames(file).map((name, index): [string, string] => [`$${name}`, describePosition(file, index)]),
    ...[0, 1, 2].map((index): [string, string] => [`$${index}`, describePosition(file, index)]),
  ]);
}

export const variables: Assistant = {
  kinds: INVOCABLE_KINDS,
  complete(file, offset) {
    const { text } = file;
    const typed = offset >= file.data.bodyStart && TYPED.exec(text.slice(Math.max(0, offset - 60), offset))?.[0];
    if (!typed) return [];
    const rest = (typed[1] === '{' ? /^\w*\}?/ : /^\w*/).exec(text.slice(offset, offset + 60))?.[0] ?? '';
    const range = span(offset - typed.length, offset + rest.length);
    return [...placeholdersFor(file)].map(([label, documentation]) => ({
      label,
      kind: 'variable',
      range,
      documentation,
    }));
  },
  hover(file, offset) {
    if (offset < file.data.bodyStart) return undefined;
    const line = lineAround(file.text, offset);
    for (const { 0: written, 1: item, 2: position, index } of file.text.slice(line.start, line.end).matchAll(WHOLE)) {
      const range = span(line.start + index, line.start + index + written.length);
      if (!touches(range, offset) || file.text[range.start - 1] === '\\') continue;
      if (position && !file.derive(positionals).some((each) => each.range.start === range.start)) return undefined;
      const number = item ?? position;
      const markdown = number ? describePosition(file, Number(number)) : placeholdersFor(file).get(written);
      return markdown ? { range, markdown } : undefined;
    }
    return undefined;
  },
};
