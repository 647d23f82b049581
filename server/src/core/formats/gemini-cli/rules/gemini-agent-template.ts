import { replaceChange } from '../../../change';
import type { Rule } from '../../../rules/rule';
import { span } from '../../../text';
import { OBSERVED } from '../evidence';
import { agentFile } from './examples';

/** `query` is the one input that a subagent has. */
export const TEMPLATE_INPUT = /\$\{(?!query\})(\w+)\}/g;

export const agentTemplate: Rule = {
  id: 'gemini-agent-template',
  severity: 'warning',
  summary: "A subagent's prompt holds `${WORD}`, so the agent fails when it is called.",
  reason:
    'Gemini CLI treats the prompt as a template, code blocks included. The agent is listed, and each call ends in `Template validation failed`.',
  evidence: OBSERVED,
  kinds: ['gemini-cli/subagent'],
  examples: { wrong: agentFile('', 'Search in ${HOME}.'), right: agentFile('', 'Search in $HOME.') },
  check({ text, data, path }, report) {
    if (!data.range) return;
    for (const { 0: whole, 1: name, index } of text.slice(data.bodyStart).matchAll(TEMPLATE_INPUT)) {
      const range = span(data.bodyStart + index, data.bodyStart + index + whole.length);
      const plain = /^[A-Z\d_]+$/.test(name ?? '') && !/\w/.test(text[range.end] ?? '') ? `$${name}` : `\${ ${name} }`;
      report({
        range,
        message: `This agent fails whenever Gemini CLI calls it: ${whole} is read as an input that it does not get.`,
        fixes: [{ title: `Change to ${plain}`, safe: false, change: replaceChange(path, range, plain) }],
      });
    }
  },
};
