import type { AgentFile } from '../../../../project/agent-file';
import type { Definition } from '../../../../project/symbols';
import type { Related, Rule } from '../../../../rules/rule';
import { stringAt } from '../../../../syntax/tree';
import { lineAround, span } from '../../../../text';
import { quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { liveKeys } from '../../frontmatter';
import { INVOCABLE_KINDS } from '../kinds';
import { builtIn } from '../named-things';
import { compareStrength, mainDefinition, rivalsOf, whyStronger } from '../shadowing';
import { skillWith } from './examples';

function related(other: Definition): Related[] {
  return [{ path: other.path, range: span(0), message: 'The other file of this name.' }];
}

function namesSkill({ text, data }: AgentFile, name: string): boolean {
  if (stringAt(data.root, 'skill') === name) return true;
  return text
    .slice(data.bodyStart)
    .split('\n')
    .some((line) => line.includes(name) && /\bskill\b/i.test(line));
}

/** Whether one description is the start of the other, as when a command has grown into a skill. */
function isDescribedAlike(...files: (AgentFile | undefined)[]): boolean {
  const [one = '', other = ''] = files.map((file) => stringAt(file?.data.root, 'description')?.replace(/\.?\s*$/, ''));
  return one !== '' && other !== '' && (one.startsWith(other) || other.startsWith(one));
}

export const shadowedName: Rule = {
  id: 'shadowed-name',
  severity: 'warning',
  summary: 'Two skills, commands, subagents or output styles share a name, so one is never used.',
  reason:
    "A skill beats a command, except in a plugin, where the command wins. The user's skills and commands beat the " +
    "project's; for subagents and output styles the project wins. Within one folder the order on disk decides. A custom " +
    'skill or command also replaces a built-in one such as `/clear`. It is information where the loser only copies or starts the winner, or a command and a skill have the same description.' +
    " A skill competes under its folder's name: one whose `name` is that of another's folder hides nothing.",
  evidence: OBSERVED,
  kinds: ['skill', 'command', 'subagent', 'plugin-subagent', 'output-style'].map((name) => `claude-code/${name}`),
  concernsUser: true,
  spansFiles: true,
  examples: {
    wrong: { ...skillWith(''), '.claude/commands/notes.md': 'Add a line to the changelog.\n' },
    right: { ...skillWith(''), '.claude/commands/changelog.md': 'Add a line to the changelog.\n' },
  },
  check(file, report) {
    const { project, place, kind } = file;
    const own = place.scope === 'collection' ? undefined : mainDefinition(file);
    if (!own) return;
    const isInvocable = INVOCABLE_KINDS.includes(kind.id);
    const range = (!isInvocable && file.entry('name')?.keyRange) || lineAround(file.text, 0);
    // A nearer folder or a project that overrides a name does so on purpose, and the loser still serves elsewhere.
    const rivals = rivalsOf(file, own).filter(
      ({ root, scope }) => root === own.root || scope === 'user' || scope === 'managed',
    );
    const rival = rivals.filter((other) => compareStrength(other, own) >= 0).sort((a, b) => compareStrength(b, a))[0];
    if (rival) {
      const other = project.display(rival.path);
      const secondName =
        place.scope === 'plugin' && kind.role === 'skill' ? stringAt(liveKeys(file), 'name') : undefined;
      const alias = secondName && own.name.replace(/:.*/, () => `:${secondName}`);
      const rest = alias && alias !== own.name ? `this file only for ${quote(alias)}` : 'never this file';
      const message =
        compareStrength(rival, own) === 0
          ? `Claude Code keeps either this ${kind.role} or ${other}, by their order on disk: both are named ${quote(own.name)}.`
          : `Claude Code uses ${other} for ${quote(own.name)} and ${rest}: ${whyStronger(rival, own)}.`;
      const rivalText = project.files.document(rival.path)?.text ?? '';
      // Nothing is lost when the two are copies, or when one only points at the other.
      const isCopy =
        rivalText === file.text || (rivalText + file.text).includes(`skills/${own.name.replace(/^.*:/, '')}/SKILL.md`);
      const startsSkill = kind.role === 'command' && rival.symbol === 'skill' && namesSkill(file, own.name);
      const isSameJob =
        rival.symbol !== own.symbol &&
        isDescribedAlike(file, project.agentFile(rival.path, `claude-code/${rival.symbol}`));
      const severity = isCopy || startsSkill || isSameJob ? 'info' : 'warning';
      report({ range, message, severity, cause: isInvocable ? kind.role : undefined, related: related(rival) });
    } else if (isInvocable && builtIn('builtInCommands').includes(own.name)) {
      report({
        range,
        severity: 'info',
        message: `Claude Code runs this ${kind.role} in place of its built-in /${own.name}.`,
      });
    }
  },
};
