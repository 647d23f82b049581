import { replaceChange } from '../../../../change';
import { child } from '../../../../paths';
import { visibleDefinitions } from '../../../../project/visible-names';
import type { Rule } from '../../../../rules/rule';
import { stringAt } from '../../../../syntax/tree';
import { nearest, quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { liveKeys } from '../../frontmatter';
import { INVOCABLE_KINDS } from '../kinds';
import { builtIn, forkAgent } from '../named-things';
import { skillWith } from './examples';

const MEMORY_FOLDERS = ['.claude/agent-memory', '.claude/agent-memory-local'];

export const unknownSubagent: Rule = {
  id: 'unknown-subagent',
  severity: 'warning',
  summary: 'A forked skill names a subagent that does not exist.',
  reason:
    "Claude Code then runs the skill in `general-purpose`, which has every tool. Names are case-sensitive, and a plugin's " +
    "subagent needs its `plugin:` prefix even in the plugin's own skills. A folder of its name in `.claude/agent-memory` shows that it exists elsewhere, as in the user's folder.",
  evidence: OBSERVED,
  kinds: INVOCABLE_KINDS,
  examples: { wrong: skillWith('context: fork\nagent: explore'), right: skillWith('context: fork\nagent: Explore') },
  check(file, report) {
    const [reference] = stringAt(liveKeys(file), 'context') === 'fork' ? forkAgent(file) : [];
    if (!reference || !file.project.isComplete) return;
    const { name, range } = reference;
    const usable = visibleDefinitions(file, ['subagent']).filter(({ within }) => within === undefined);
    const names = [...builtIn('builtInAgents'), ...usable.map((each) => each.name)];
    if (names.includes(name)) return;
    const hasMemory = (folder: string): boolean =>
      file.project.files.list(child(file.place.root, folder)).some((entry) => entry.name === name);
    if (MEMORY_FOLDERS.some(hasMemory)) return;
    const meant = names.find((each) => each.endsWith(`:${name}`)) ?? nearest(name, names);
    if (!meant && name.includes(':')) return;
    report({
      range,
      cause: name,
      severity: meant || file.place.scope === 'project' ? 'warning' : 'info',
      message: `Claude Code runs this in general-purpose, with every tool: no subagent here is named ${quote(name)}.${meant ? ` Did you mean ${quote(meant)}?` : ''}`,
      fixes: meant
        ? [{ title: `Change to ${quote(meant)}`, safe: false, change: replaceChange(file.path, range, meant) }]
        : [],
    });
  },
};
