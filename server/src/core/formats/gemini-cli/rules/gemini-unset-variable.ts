import { editChange } from '../../../change';
import type { Rule } from '../../../rules/rule';
import { span } from '../../../text';
import { OBSERVED } from '../evidence';
import { agentFile } from './examples';

/** `query` is the one input that a subagent has. */
const TEMPLATE_INPUT = /\$\{(?!query\})(\w+)\}/g;

/** A shell variable loses its braces where it can; anything else gets spaces, which mean nothing in a template string. */
function respelt(name: string, next = ''): string {
  return /^[A-Z\d_]+$/.test(name) && !/\w/.test(next) ? `$${name}` : `\${ ${name} }`;
}

export function withoutInputs(text: string): string {
  return text.replace(/\$\{(\w+)\}/g, (whole, name, at) => respelt(name, text[at + whole.length]));
}

export const geminiUnsetVariable: Rule = {
  id: 'gemini-unset-variable',
  severity: 'warning',
  summary: "A subagent's prompt holds `${WORD}`, so the agent fails when it is called.",
  reason:
    'Gemini CLI treats the prompt as a template, code blocks included. The agent is listed, and each call ends in `Template validation failed`.',
  evidence: OBSERVED,
  kinds: ['gemini-cli/subagent'],
  warnsEach: true,
  examples: { wrong: agentFile('', 'Search in ${HOME}.'), right: agentFile('', 'Search in $HOME.') },
  check({ text, data, path }, report) {
    if (!data.range) return;
    const edits = [...text.slice(data.bodyStart).matchAll(TEMPLATE_INPUT)].map(({ 0: whole, 1: name = '', index }) => {
      const range = span(data.bodyStart + index, data.bodyStart + index + whole.length);
      return { range, text: respelt(name, text[range.end]) };
    });
    const [first, ...others] = edits;
    if (!first) return;
    const more = others.length > 0 ? ` The file has ${others.length} more like it.` : '';
    const title = others.length > 0 ? `Respell all ${edits.length}` : `Change to ${first.text}`;
    report({
      range: first.range,
      message: `This agent fails whenever Gemini CLI calls it: ${text.slice(first.range.start, first.range.end)} is read as an input that it does not get.${more}`,
      fixes: [{ title, safe: false, change: editChange(path, ...edits) }],
    });
  },
};
