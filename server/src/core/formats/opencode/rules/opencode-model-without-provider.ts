import type { Rule } from '../../../rules/rule';
import { isWellFormed } from '../../../rules/schema-faults';
import { entriesOf, isString, nodeAt, rangeInString } from '../../../syntax/tree';
import { quote } from '../../../words';
import { OBSERVED } from '../evidence';

const MODEL = /\d|sonnet|opus|haiku|fable|inherit|default|auto|claude|gpt|gemini|deepseek|qwen|llama|grok|kimi/i;

export const opencodeModelWithoutProvider: Rule = {
  id: 'opencode-model-without-provider',
  severity: 'warning',
  summary: 'An OpenCode model is not written as `provider/model`.',
  reason:
    "The file loads, and the agent or command fails when it runs. To use the caller's model, leave the key out. A word that names no model, such as `cheap`, is information: a plugin may replace it.",
  evidence: OBSERVED,
  kinds: ['opencode/config', 'opencode/agent', 'opencode/command'],
  examples: {
    wrong: { '.opencode/agents/scout.md': '---\ndescription: Finds files.\nmodel: sonnet\n---\n\nSearch.\n' },
    right: {
      '.opencode/agents/scout.md':
        '---\ndescription: Finds files.\nmodel: anthropic/claude-sonnet-4-6\n---\n\nSearch.\n',
    },
  },
  check(file, report) {
    if (!isWellFormed(file)) return;
    const inline = ['agent', 'mode', 'command'].flatMap((key) => entriesOf(file.node(key)));
    const models = [file.node('model'), file.node('small_model'), ...inline.map(({ value }) => nodeAt(value, 'model'))];
    for (const node of models.filter(isString)) {
      if (node.value === '' || /[/{]/.test(node.value)) continue;
      const message = `OpenCode fails when it runs ${quote(node.value)}: a model is written provider/model.`;
      report({ range: rangeInString(file.text, node), severity: MODEL.test(node.value) ? 'warning' : 'info', message });
    }
  },
};
