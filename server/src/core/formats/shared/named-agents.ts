// Subagents that are called by their `name` key, whatever the file is called.
import { editChange } from '../../change';
import type { Subagent } from '../../convert/model';
import type { Output } from '../../convert/output';
import { nameFor } from '../../convert/skills';
import { stem } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { Declaration } from '../../project/symbols';
import type { Rule } from '../../rules/rule';
import { SCHEMA_EVIDENCE } from '../../rules/schema-faults';
import { removeEntries } from '../../syntax/edits';
import { isString, type MapNode, rangeInString } from '../../syntax/tree';
import { quote } from '../../words';

const KINDS = ['codex/subagent', 'gemini-cli/subagent'];

export function agentNamedByKey(file: AgentFile): Declaration[] {
  const node = file.node('name');
  if (!isString(node) || node.value.trim() === '')
    return [{ symbol: 'subagent', name: stem(file.path), carriedBy: 'file' }];
  const range = rangeInString(file.text, node);
  return [
    { symbol: 'subagent', name: node.value, range, ...(node.value === stem(file.path) && { carriedBy: 'file' }) },
  ];
}

/** Both runtimes also take underscores, and prompts call agents by name, so such a name stays. */
export function agentName(out: Output, item: Subagent): string {
  return /^[a-z0-9][a-z0-9_-]{0,63}$/.test(item.name) ? item.name : nameFor(out, item);
}

const agent = (name: string, more = ''): string =>
  `---\nname: ${name}\ndescription: Finds files.\n${more}---\n\nSearch.\n`;

export const foreignModelAlias: Rule = {
  id: 'foreign-model-alias',
  severity: 'warning',
  summary: "A Codex, Gemini CLI or Copilot subagent names one of Claude Code's model aliases.",
  reason: 'The agent loads, and the name goes to the API as it is, so the agent fails only when it is called.',
  evidence: SCHEMA_EVIDENCE,
  kinds: [...KINDS, 'copilot/agent', 'copilot/guest-agent'],
  examples: {
    wrong: { '.gemini/agents/scout.md': agent('scout', 'model: sonnet\n') },
    right: { '.gemini/agents/scout.md': agent('scout') },
  },
  check(file, report) {
    const entry = file.entry('model');
    const aliases = ['sonnet', 'opus', 'haiku', ...(file.kind.id === 'codex/subagent' ? ['inherit'] : [])];
    if (!entry || !isString(entry.value) || !aliases.includes(entry.value.value)) return;
    const change = editChange(file.path, ...removeEntries(file.text, file.data.root as MapNode, entry));
    report({
      range: rangeInString(file.text, entry.value),
      message: `${file.format.name} asks its API for a model named ${quote(entry.value.value)}, ${file.format.id === 'copilot' ? 'as it knows no such alias' : 'so the agent fails when it is called'}.`,
      // In Claude Code's own folder the alias is right.
      severity: file.place.standing === 'guest' ? 'info' : 'warning',
      fixes: file.place.standing === 'guest' ? [] : [{ title: "Use the session's model", safe: false, change }],
    });
  },
};

export const shadowedName: Rule = {
  id: 'shadowed-name',
  severity: 'warning',
  summary: 'Two Codex or Gemini CLI subagents in one folder have the same name.',
  reason: 'The `name` key identifies an agent, not the file name, so only one of the two is offered.',
  evidence: SCHEMA_EVIDENCE,
  kinds: KINDS,
  examples: {
    wrong: { '.gemini/agents/scout.md': agent('scout'), '.gemini/agents/finder.md': agent('scout') },
    right: { '.gemini/agents/scout.md': agent('scout'), '.gemini/agents/finder.md': agent('finder') },
  },
  check(file, report) {
    const { project, path, place, format } = file;
    const [{ name, range }] = agentNamedByKey(file) as [Declaration];
    const other = project
      .definitionsNamed(name)
      .find(
        (each) =>
          each.symbol === 'subagent' &&
          each.runtime === format.id &&
          each.root === place.root &&
          each.path !== path &&
          project.readings(each.path).some(({ kind }) => kind === file.kind),
      );
    if (!range || !other) return;
    report({
      range,
      message: `${format.name} offers only one agent named ${quote(name)}: ${project.display(other.path)} has that name too.`,
    });
  },
};
