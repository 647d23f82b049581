import { defaults } from '../../../../permissions/defaults';
import { leadingWords } from '../../../../permissions/match';
import type { CommandPattern } from '../../../../permissions/rule';
import type { AgentFile } from '../../../../project/agent-file';
import type { Problem, Rule } from '../../../../rules/rule';
import { span } from '../../../../text';
import { OBSERVED } from '../../evidence';
import { removeFix, replaceFix } from '../edits';
import { isStrayPattern } from '../faults';
import { RULE_KINDS, rangeInSite, type Site, sitesIn } from '../sites';
import { settingsWith } from './examples';

const SHELL = /^(ba|z|da)?sh( -c)?$/;

function startsPrograms(words: string): boolean {
  const [program = '', ...rest] = words.split(' ');
  const isWrapper = Object.hasOwn(defaults('wrappers'), program) && !defaults('opaqueCommands').includes(program);
  return isWrapper && (rest.length === 0 || (program === 'timeout' && /^\d+[sm]?$/.test(rest.join(' '))));
}

const RUNS_ANY_CODE = /^(?:(?:ba|z|da)?sh|node|python3?|ruby|perl|npx)(?: -[ce])?$/;

/** An author who lets a shell or an interpreter run anything closes nothing by dropping another such rule. */
function allowsAnyCode(file: AgentFile): boolean {
  return sitesIn(file).some(
    ({ rule: { list, pattern } }) =>
      list === 'allow' && pattern.kind === 'command' && RUNS_ANY_CODE.test(leadingWords(pattern) ?? ''),
  );
}

function wideCommand(file: AgentFile, site: Site, pattern: CommandPattern): Problem | undefined {
  const { range, rule } = site;
  const words = leadingWords(pattern);
  const allows = (what: string): string => `Claude Code runs ${what} without asking`;
  if (words !== undefined && startsPrograms(words)) {
    const message = `${allows('any program')} when it is put behind "${words}": name the program in the rule.`;
    const lookUp = words === 'command' ? [replaceFix(file, site, [`${rule.name}(command -v *)`], false)] : [];
    return {
      range,
      message,
      severity: file.derive(allowsAnyCode) ? 'info' : 'warning',
      fixes: [...lookUp, ...removeFix(file, site, false)],
    };
  }
  if (words !== undefined && SHELL.test(words))
    return {
      range,
      severity: 'info',
      message: `${allows('any command')} when it is passed to "${words}", and deny rules do not look inside.`,
    };
  if (pattern.match !== 'wildcard' || words !== undefined) return undefined;
  const [head = '', ...rest] = pattern.pieces;
  const at = rule.text.indexOf('*');
  const star = rangeInSite(file.text, site, span(at, at + 1));
  if (head === '' && rest.some(Boolean)) {
    const where = pattern.pieces.at(-1) === '' ? 'holds' : 'ends in';
    return {
      range: star,
      message: `${allows(`any command that ${where} "${rest.findLast(Boolean)?.trim()}"`)}: the first "*" stands for any program and its arguments.`,
    };
  }
  if (/^[a-z]{2,4}$/.test(head) && rest.join('*') === '') {
    const message = `${allows(`every program whose name starts with "${head}"`)}: with a space before the "*" it is ${head} alone.`;
    return {
      range: star,
      severity: 'info',
      message,
      fixes: [replaceFix(file, site, [`${rule.name}(${head} *)`], false)],
    };
  }
  if (!/^(git|npm|docker|kubectl|gh|aws) $/.test(head) || !rest[0]?.trim()) return undefined;
  return {
    range: star,
    severity: 'info',
    message: `${allows(`any ${head}subcommand and options in place of this "*"`)}.`,
  };
}

/** Frontmatter is split at spaces, and there empty parentheses are no fault. */
function wholeTool(file: AgentFile, site: Site, next: Site | undefined): Problem | undefined {
  const { name, list, content, text } = site.rule;
  const effect = `Claude Code ${list === 'allow' ? 'approves' : 'denies'} all of ${name}`;
  if (content === '') return { range: site.range, message: `${effect}: here empty parentheses are the same as none.` };
  if (!next || !isStrayPattern(next, site)) return undefined;
  const length = next.from + next.rule.text.length - site.from;
  return {
    range: span(site.range.start, next.range.end),
    message: `${effect}: the space ends the entry, and the pattern after it is dropped.`,
    // The joined rule would allow nothing more than the bare one only for Bash, whose bare name covers every pattern.
    fixes: [replaceFix(file, site, [text + next.rule.text], list === 'allow' && name === 'Bash', length)],
  };
}

export const overbroadRule: Rule = {
  id: 'overbroad-rule',
  severity: 'warning',
  summary: 'An allow rule grants far more than it seems to.',
  reason:
    'A rule for a program that starts others (`xargs`, `env`, `timeout`, `sudo`) approves whatever follows it, and a leading `*` ' +
    'stands for any program. Claude Code looks through `timeout`, `time`, `nice`, `nohup` and plain `xargs` by itself, so they need ' +
    'no rule. In frontmatter, `Bash (git *)` and `Bash()` both mean all of Bash.\n\n' +
    'Bare `Bash` beside narrower rules, a shell, a star glued to a short name (`ls*` matches `lsof`) and a star in place of a subcommand are info, as is a wrapper beside a rule that already lets an interpreter run any code.',
  evidence: OBSERVED,
  kinds: RULE_KINDS,
  concernsUser: true,
  warnsEach: true,
  examples: {
    wrong: settingsWith({ allow: ['Bash(timeout:*)'] }),
    right: settingsWith({ allow: ['Bash(npm test:*)'] }),
  },
  check(file, report) {
    const sites = sitesIn(file);
    const shell = sites.filter(({ rule }) => rule.list === 'allow' && rule.tool === 'Bash');
    const allowsAll = shell.find(({ rule }) => rule.pattern.kind === 'any');
    const isMeant =
      allowsAll?.rule.content !== '' &&
      !sites.some((site, at) => site === allowsAll && isStrayPattern(sites[at + 1], site));
    if (allowsAll && isMeant && shell.some(({ rule }) => rule.pattern.kind === 'command')) {
      const message =
        'Claude Code runs any command without asking: the narrower Bash rules in this list limit nothing.';
      report({ range: allowsAll.range, severity: 'info', message, fixes: removeFix(file, allowsAll, false) });
    }
    sites.forEach((site, at) => {
      const { pattern, state, list, tool } = site.rule;
      if (state !== 'live') return;
      const isCommand = pattern.kind === 'command' && list === 'allow' && tool === 'Bash' && !allowsAll;
      const problem = isCommand
        ? wideCommand(file, site, pattern)
        : pattern.kind === 'any' && wholeTool(file, site, sites[at + 1]);
      if (problem) report(problem);
    });
  },
};
