import type { AgentFile } from '../../../project/agent-file';
import { definitionsOf } from '../../../project/visible-names';
import { changeString } from '../../../rules/fixes';
import type { ExampleFiles, Rule } from '../../../rules/rule';
import { isString, rangeInString, stringAt } from '../../../syntax/tree';
import { nearest, quote } from '../../../words';
import { OBSERVED } from '../evidence';

const BUILT_IN_MODES = new Map(
  Object.entries({ build: 'primary', plan: 'primary', general: 'subagent', explore: 'subagent' }),
);

function modeOf({ data, project }: AgentFile, name: string): string | undefined {
  const inFiles = project
    .definitionsNamed(name)
    .map(({ path }) => project.agentFile(path, 'opencode/agent')?.data.root);
  const given = [stringAt(data.root, 'agent', name, 'mode'), ...inFiles.map((root) => stringAt(root, 'mode'))];
  // One setting that says otherwise may be the one that wins.
  return given.find((mode) => mode && mode !== 'subagent') ?? given.find(Boolean) ?? BUILT_IN_MODES.get(name);
}

const config = (name: string): ExampleFiles => ({ 'opencode.json': `{ "default_agent": "${name}" }\n` });

export const opencodeUnusableDefaultAgent: Rule = {
  id: 'opencode-unusable-default-agent',
  severity: 'warning',
  summary: "OpenCode's `default_agent` is a subagent, or a slip for the name of an agent.",
  reason:
    'The configuration loads, and every prompt that names no agent fails. A name that is near no known one may come from a plugin, and is not reported.',
  evidence: OBSERVED,
  kinds: ['opencode/config'],
  examples: { wrong: config('explore'), right: config('plan') },
  check(file, report) {
    const node = file.node('default_agent');
    if (!isString(node) || !file.project.isComplete) return;
    const range = rangeInString(file.text, node);
    if (modeOf(file, node.value) === 'subagent') {
      report({
        range,
        message: `OpenCode fails on each prompt: the default agent ${quote(node.value)} is a subagent.`,
      });
      return;
    }
    const own = definitionsOf(file, ['subagent']);
    const names = [...own.map(({ name }) => name), ...BUILT_IN_MODES.keys()];
    const meant = !names.includes(node.value) && nearest(node.value, names);
    if (!meant) return;
    report({
      range,
      message: `OpenCode fails on each prompt: the agent is named ${quote(meant)}, not ${quote(node.value)}.`,
      fixes: [changeString(file, node, meant)],
    });
  },
};
