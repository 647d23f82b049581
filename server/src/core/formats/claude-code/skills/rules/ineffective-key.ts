import { editChange } from '../../../../change';
import { stem } from '../../../../paths';
import { toolEntries } from '../../../../permissions/tool-list';
import type { AgentFile } from '../../../../project/agent-file';
import type { Fix, Rule, Severity } from '../../../../rules/rule';
import { appendMember, removeEntries } from '../../../../syntax/edits';
import { entryOf, type MapNode, plainValue } from '../../../../syntax/tree';
import { OBSERVED } from '../../evidence';
import { liveKeys } from '../../frontmatter';
import { subagentNames } from '../named-things';
import { mainDefinition } from '../shadowing';
import { skillWith } from './examples';

interface Condition {
  key: string;
  severity?: Severity;
  /** Why the key does nothing in this file, if so. */
  cause(file: AgentFile, value: unknown): string | false;
}

const AGENT_WITHOUT_FORK: Condition = {
  key: 'agent',
  cause: (file) => !file.entry('context') && 'it counts only with "context: fork"',
};

/** Any other value is a note of the author's, or is meant for another runtime. */
function namesSubagent(file: AgentFile, value: unknown): boolean {
  return subagentNames(file).some((name) => name === value || name.endsWith(`:${value}`));
}

/** Whether the skill calls the agent by itself or talks to the user, which a fork could not. */
function worksUnforked(file: AgentFile, agent: unknown): boolean {
  const allowed = toolEntries(file.text, file.node('allowed-tools')).map(({ text }) => text);
  return (
    allowed.some((tool) => /^(?:Task|Agent|AskUserQuestion)\b/.test(tool)) ||
    file.text.includes(`\`${agent}\``, file.data.bodyStart)
  );
}

const CONDITIONS: Record<string, Condition[]> = {
  'claude-code/skill': [
    AGENT_WITHOUT_FORK,
    {
      key: 'paths',
      severity: 'info',
      cause: ({ place }) => place.scope === 'plugin' && "a plugin's skill is on offer from the start",
    },
  ],
  'claude-code/command': [
    AGENT_WITHOUT_FORK,
    { key: 'paths', cause: () => 'only a skill can wait for matching files' },
    {
      key: 'name',
      severity: 'info',
      cause(file, value) {
        const name = mainDefinition(file)?.name;
        const isSame = value === name || value === stem(file.path);
        return !isSame && file.place.scope !== 'plugin' && `the path of the file makes this command /${name}`;
      },
    },
  ],
  'claude-code/subagent': [
    {
      key: 'permissionMode',
      severity: 'info',
      cause: (_, value) =>
        value === 'bypassPermissions' && 'a parent in the default mode does not let a subagent bypass permissions',
    },
  ],
  'claude-code/plugin-subagent': ['permissionMode', 'hooks', 'mcpServers', 'initialPrompt'].map((key) => ({
    key,
    // It would count only where the subagent is started as the main agent.
    severity: key === 'initialPrompt' ? 'info' : undefined,
    cause: (_, value) => value !== 'default' && "a plugin's subagent cannot set it",
  })),
  'claude-code/output-style': [
    {
      key: 'force-for-plugin',
      cause: ({ place }, value) => value !== false && place.scope !== 'plugin' && 'it counts only in a plugin',
    },
  ],
};

export const ineffectiveKey: Rule = {
  id: 'ineffective-key',
  severity: 'warning',
  summary: 'A known frontmatter key does nothing in this kind of file, or without another key.',
  reason:
    "`agent` needs `context: fork`. A command takes its name from its path and has no `paths`, and neither has a plugin's skill. A plugin's subagent " +
    "cannot set `permissionMode`, `hooks`, `mcpServers` or `initialPrompt`. `force-for-plugin` counts only in a plugin's output style." +
    ' `agent` is information in a skill that calls that agent by itself, or allows Agent or AskUserQuestion.',
  evidence: OBSERVED,
  kinds: Object.keys(CONDITIONS),
  examples: { wrong: skillWith('agent: Explore'), right: skillWith('context: fork\nagent: Explore') },
  check(file, report) {
    for (const condition of CONDITIONS[file.kind.id] ?? []) {
      const entry = entryOf(liveKeys(file), condition.key);
      const value = plainValue(entry?.value);
      const isEmpty = value === null || (typeof value === 'object' && Object.keys(value).length === 0);
      const cause = entry && !isEmpty && condition.cause(file, value);
      if (!entry || !cause) continue;
      const [map, { path, text }] = [file.data.root as MapNode, file];
      const fixes: Fix[] = [
        { title: `Remove "${entry.key}"`, safe: false, change: editChange(path, ...removeEntries(text, map, entry)) },
      ];
      const isAgent = condition === AGENT_WITHOUT_FORK;
      if (isAgent)
        fixes.unshift({
          title: 'Add "context: fork"',
          safe: false,
          change: editChange(path, appendMember(text, map, 'context: fork')),
        });
      report({
        range: entry.keyRange,
        severity: isAgent && (!namesSubagent(file, value) || worksUnforked(file, value)) ? 'info' : condition.severity,
        isSlight: isAgent || value === 'bypassPermissions',
        cause: entry.key,
        message: `Claude Code ignores "${entry.key}" here: ${cause}.`,
        fixes,
      });
    }
  },
};
