import type { Declaration } from '../../../project/symbols';
import type { Rule } from '../../../rules/rule';
import { SCHEMA_EVIDENCE } from '../../../rules/schema-faults';
import { quote } from '../../../words';
import { agentNamedByKey } from '../names';
import { agent } from './examples';
import { traitsOf } from './traits';

export const shadowedName: Rule = {
  id: 'shadowed-name',
  severity: 'warning',
  summary: 'Two Codex or Gemini CLI subagents in one folder have the same name.',
  reason: 'The `name` key identifies an agent, not the file name, so only one of the two is offered.',
  evidence: SCHEMA_EVIDENCE,
  kinds: (kind) => traitsOf(kind).offersOnePerName === true,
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
          each.scope === place.scope &&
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
