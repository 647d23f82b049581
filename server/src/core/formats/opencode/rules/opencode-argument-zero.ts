import { editChange } from '../../../change';
import type { Rule } from '../../../rules/rule';
import { isInCode, markdownTree } from '../../../syntax/markdown';
import { type Range, span } from '../../../text';
import { OBSERVED } from '../evidence';

export const opencodeArgumentZero: Rule = {
  id: 'opencode-argument-zero',
  severity: 'warning',
  summary: 'An OpenCode command uses `$0`, but positions start at `$1`.',
  reason: 'Claude Code counts from `$0`. OpenCode puts the word `undefined` in its place, in code and prices too.',
  evidence: OBSERVED,
  kinds: ['opencode/command'],
  examples: {
    wrong: { '.opencode/commands/move.md': 'Move $0 to $1.\n' },
    right: { '.opencode/commands/move.md': 'Move $1 to $2.\n' },
  },
  check({ text, data, path, document }, report) {
    if (!text.includes('$0', data.bodyStart)) return;
    const positions = [...text.slice(data.bodyStart).matchAll(/\$(\d+)/g)].map(({ 0: written, 1: digits, index }) => ({
      range: span(data.bodyStart + index, data.bodyStart + index + written.length),
      position: Number(digits),
    }));
    const zero = positions.find(({ position }) => position === 0);
    if (!zero) return;
    const tree = markdownTree(document, data.bodyStart);
    const isPrice = ({ end }: Range): boolean => /^[.,]\d/.test(text.slice(end, end + 2));
    const isArgument = !isPrice(zero.range) && !isInCode(tree, zero.range.start);
    const meant = positions.filter(({ range, position }) => position < 10 && !isPrice(range));
    const change = editChange(path, ...meant.map(({ range, position }) => ({ range, text: `$${position + 1}` })));
    report({
      range: zero.range,
      message: 'OpenCode replaces $0 with the word "undefined": positions start at $1.',
      fixes: isArgument ? [{ title: 'Count positions from $1', safe: false, change }] : [],
    });
  },
};
