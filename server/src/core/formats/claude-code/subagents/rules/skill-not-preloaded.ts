import { replaceChange } from '../../../../change';
import { addTo } from '../../../../groups';
import { isInside } from '../../../../paths';
import { toolEntries } from '../../../../permissions/tool-list';
import type { AgentFile } from '../../../../project/agent-file';
import type { Project } from '../../../../project/project';
import type { Definition, NameReference } from '../../../../project/symbols';
import { definitionsOf } from '../../../../project/visible-names';
import type { Problem, Rule } from '../../../../rules/rule';
import { nearest, quote } from '../../../../words';
import { skillFolderName } from '../../../skill-places';
import { OBSERVED } from '../../evidence';
import { liveKeys } from '../../frontmatter';
import { isHiddenFromModel } from '../../skills/entry';
import { awaitedPaths } from '../../skills/listing-entry';
import { preloadedSkills, seesUnknownNames } from '../../skills/named-things';
import { skillWith, subagentWith } from '../../skills/rules/examples';
import { compareStrength } from '../../skills/shadowing';
import { SUBAGENT_KINDS } from '../kinds';

const MOST_PRELOADED = 32;
const SKILL_IN_ANY_CASE = /\/\.claude\/skills\/[^/]+\/skill\.md$/i;

function whyHeldBack(project: Project, { path, symbol }: Definition): string | undefined {
  const skill = project.agentFile(path, `claude-code/${symbol}`);
  if (!skill) return undefined;
  if (isHiddenFromModel(skill)) return 'it has "disable-model-invocation: true"';
  return awaitedPaths(skill) ? 'it exists only once a file that matches its "paths" is touched' : undefined;
}

/** A skill of the name in a subfolder's `.claude`, which loads once a file there is read, or one that has its own warning. */
function namesakeOutOfReach({ project, place }: AgentFile, name: string): string | undefined {
  const byName = project.memo.get('claude-skill-files:', () => {
    const found = new Map<string, string[]>();
    for (const path of project.paths()) if (SKILL_IN_ANY_CASE.test(path)) addTo(found, skillFolderName(path), path);
    return found;
  });
  return byName.get(name)?.find((path) => isInside(place.root, path));
}

function unknown(file: AgentFile, { name, range, symbols, mayBeExternal }: NameReference): Problem | undefined {
  const elsewhere = namesakeOutOfReach(file, name);
  if (elsewhere && !mayBeExternal) {
    const message = `Claude Code starts the subagent without ${quote(name)} unless it has loaded ${file.project.display(elsewhere)}.`;
    return { range, severity: 'info', message };
  }
  const meant = nearest(
    name,
    definitionsOf(file, symbols).map((each) => each.name),
  );
  if (mayBeExternal && !(meant && name.includes(':'))) return undefined;
  const isServer = toolEntries(file.text, file.node('tools')).some(({ text }) => text.includes(`_${name}__`));
  return {
    range,
    severity: meant || !(isServer || seesUnknownNames(file)) ? 'warning' : 'info',
    // Names that are near none here are usually one set of the author's own skills.
    cause: meant ?? '',
    message: `Claude Code starts the subagent without ${quote(name)}: no skill here has that name.${meant ? ` Did you mean ${quote(meant)}?` : ''}`,
    fixes: meant
      ? [{ title: `Change to ${quote(meant)}`, safe: false, change: replaceChange(file.path, range, meant) }]
      : [],
  };
}

export const skillNotPreloaded: Rule = {
  id: 'skill-not-preloaded',
  severity: 'warning',
  summary: "A name in a subagent's `skills` loads nothing.",
  reason:
    'Claude Code skips a name that it does not know, a skill with `disable-model-invocation`, and one that waits for its ' +
    "`paths`, which a plugin's skill never does." +
    ' It takes only the first 32 names. An unknown name is only information where installed plugins could supply it, it names an MCP server among the `tools`, or it is a folder of a skill listed before it.',
  evidence: OBSERVED,
  kinds: SUBAGENT_KINDS,
  examples: {
    wrong: { ...subagentWith('skills: note'), ...skillWith('') },
    right: { ...subagentWith('skills: notes'), ...skillWith('') },
  },
  check(file, report) {
    const { project, format } = file;
    if (!liveKeys(file) || !project.isComplete) return;
    const seen = new Set<string>();
    for (const reference of preloadedSkills(file)) {
      const { name, range, symbols } = reference;
      if (seen.add(name).size > MOST_PRELOADED) {
        report({
          range,
          message: `Claude Code starts the subagent without the skills from here on: it takes the first ${MOST_PRELOADED}.`,
        });
        return;
      }
      const { definitions } = project.resolve(file, reference);
      // A bare name also reaches the skill of any other enabled plugin.
      const isInPlugin = project
        .definitionsNamed(name)
        .some((each) => each.runtime === format.id && each.scope === 'plugin' && symbols.includes(each.symbol));
      const [winner] = [...definitions].sort((a, b) => compareStrength(b, a));
      const cause = winner && whyHeldBack(project, winner);
      if (cause)
        report({ range, cause: name, message: `Claude Code starts the subagent without ${quote(name)}: ${cause}.` });
      const problem = winner || isInPlugin ? undefined : unknown(file, reference);
      // A part of a skill that is preloaded is within the subagent's reach.
      const isPart = name.includes('/') && seen.has(name.slice(0, name.indexOf('/')));
      if (problem) report(isPart ? { ...problem, severity: 'info' } : problem);
    }
  },
};
