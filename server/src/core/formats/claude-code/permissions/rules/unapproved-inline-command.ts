import { dirname } from '../../../../paths';
import { decide } from '../../../../permissions/decide';
import type { Policy, Ruling } from '../../../../permissions/policy';
import { parseRule } from '../../../../permissions/rule';
import { readLine } from '../../../../permissions/shell/line';
import type { AgentFile } from '../../../../project/agent-file';
import { namesOtherMachine } from '../../../../project/other-machines';
import type { Rule } from '../../../../rules/rule';
import { stringAt } from '../../../../syntax/tree';
import { quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { startFolderOf } from '../../folders';
import { inlineCommands } from '../../skills/inline-commands';
import { INVOCABLE_KINDS } from '../../skills/kinds';
import { argumentNames } from '../../skills/placeholders';
import { mention, relatedTo } from '../overlaps';
import { policyAt } from '../policy';
import { sitesIn } from '../sites';

/** Stands in for what is known only when the skill is invoked. */
const ARGUMENT = 'argument';

/** The real folders may hold spaces or lie outside the project, which is no fault of the file. */
function fillFolders(text: string): string {
  return text.replace(/\$\{CLAUDE_([A-Z_]+)\}|\$\{user_config\.\w+\}/g, (_, name) =>
    name === 'PROJECT_DIR' ? '.' : `./${name ?? 'option'}`,
  );
}

function restoreFolders(message: string): string {
  return message.replace(/\.\/(SKILL_DIR|PLUGIN_ROOT|PLUGIN_DATA)\b/g, '${CLAUDE_$1}');
}

function fillArguments(file: AgentFile, command: string, value: string): string {
  const named = argumentNames(file);
  return command.replace(/(?<!\\)\$(\w+)(\[\d+\])?/g, (whole, name) =>
    name === 'ARGUMENTS' || /^\d+$/.test(name) || named.includes(name) ? value : whole,
  );
}

function policyOf(file: AgentFile): Policy {
  const settings = policyAt(file.project, startFolderOf(file));
  const own = sitesIn(file).map((site) => ({
    ...site,
    rule: parseRule(fillFolders(site.rule.text), site.rule.list, 'frontmatter'),
  }));
  const extra = [...settings.folders.extra, dirname(file.path)];
  return { ...settings, isInline: true, rules: [...own, ...settings.rules], folders: { ...settings.folders, extra } };
}

/** The part that is refused whatever the arguments are. */
function refusal(file: AgentFile, written: string): Ruling | undefined {
  const policy = file.derive(policyOf);
  const refused = (value: string): Ruling | undefined => {
    const argument = fillArguments(file, fillFolders(written), value);
    const { decision, parts } = decide(policy, { text: `Bash(${argument})`, tool: 'Bash', argument });
    const part = decision === 'allow' ? undefined : parts.find((each) => each.decision === decision && !each.doubt);
    // Here Claude Code follows some variables that the line itself sets.
    return part && (part.by || part.lacksRule || !readLine(argument).setsVariable) ? part : undefined;
  };
  const part = refused(ARGUMENT);
  if (!part || fillArguments(file, written, '') === written) return part;
  const head = part.call.slice(0, part.call.indexOf(ARGUMENT));
  const mayFit =
    part.lacksRule &&
    part.call.includes(ARGUMENT) &&
    (head === 'Bash(' || policy.rules.some(({ rule }) => rule.list === 'allow' && rule.text.startsWith(head)));
  return mayFit || !refused('') ? undefined : part;
}

function causeOf(
  { project, path }: AgentFile,
  { by, call, reason, lacksRule, isReadOnly }: Ruling,
): string | undefined {
  if (by) return `the ${by.rule.list} rule ${mention(project, path, by)} matches`;
  if (!lacksRule && /^"[^ ]*\$\(/.test(reason ?? ''))
    return 'a path with $(…) needs approval, which it never asks for here. Write the path out, or move the line into a script';
  if (!lacksRule || isReadOnly) return reason;
  return `neither allowed-tools nor the settings allow ${quote(call.slice('Bash('.length, -1))}`;
}

export const unapprovedInlineCommand: Rule = {
  id: 'unapproved-inline-command',
  severity: 'warning',
  summary: 'An inline command is not approved, so the whole skill is aborted.',
  reason:
    'Claude Code does not prompt for `` !`command` ``. Unless the command is read-only, or `allowed-tools` or the settings allow ' +
    'each part of it, the skill stops before the model sees it. A line with `$(…)`, a variable or a group needs an exact rule or ' +
    'bare `Bash`; moving it into a script is usually better. `agentwright permit` tests a command.',
  evidence: OBSERVED,
  kinds: INVOCABLE_KINDS,
  examples: {
    wrong: { '.claude/commands/outdated.md': '---\ndescription: Plans upgrades.\n---\n\nOutdated: !`npm outdated`\n' },
    right: {
      '.claude/commands/outdated.md':
        '---\ndescription: Plans upgrades.\nallowed-tools: Bash(npm outdated)\n---\n\nOutdated: !`npm outdated`\n',
    },
  },
  check(file, report) {
    const commands = inlineCommands(file);
    if (commands.length === 0 || stringAt(file.data.root, 'shell') === 'powershell') return;
    for (const { command, range } of commands) {
      const part = refusal(file, command);
      if (!part) continue;
      const { reason } = part;
      // On its author's machine, such a path is most likely the project itself.
      const isPersonal = reason !== undefined && namesOtherMachine(file.project, reason);
      report({
        range,
        severity: isPersonal ? 'info' : 'warning',
        message: restoreFolders(`Claude Code aborts the ${file.kind.role} at this command: ${causeOf(file, part)}.`),
        related: part.by && relatedTo(part.by),
      });
    }
  },
};
