import { covers } from '../../../../permissions/covers';
import { decide } from '../../../../permissions/decide';
import { isProtected } from '../../../../permissions/path-match';
import type { Policy } from '../../../../permissions/policy';
import { type PathPattern, type PermissionRule, parseRule } from '../../../../permissions/rule';
import type { AgentFile } from '../../../../project/agent-file';
import { namesOtherMachine } from '../../../../project/other-machines';
import type { Problem, Rule } from '../../../../rules/rule';
import { OBSERVED } from '../../evidence';
import { startFolderOf } from '../../folders';
import { subagentNames } from '../../skills/named-things';
import { removeFix, replaceFix } from '../edits';
import { faultFixes, faultsIn, IDLE } from '../faults';
import { policyAt } from '../policy';
import { RULE_KINDS, rangeInSite, SETTINGS_KIND, type Site, sitesIn, textsByList } from '../sites';
import { settingsWith } from './examples';

/** Such a pattern also covers the few folders of `.claude` that are not protected. */
const PARTLY_PROTECTED = /(?:^|\/)\.claude(?:\/\*\*?|\/)?$|\.claude\/\*/;
const QUOTED = /"[^"]*"/g;
/** Keeps huge lists from being compared pair by pair. */
const MAX_COMPARISONS = 250_000;

/** `Write(dist/**)` beside `Edit(dist/**)` loses nothing. */
function isCuredAlready(file: AgentFile, { rule }: Site, cure: string[] | undefined): boolean {
  const texts = file.derive(textsByList);
  const isThere = (text: string): boolean =>
    texts.has(`${rule.list} ${text.replace('(./', '(')}`) ||
    (rule.list === 'deny' && texts.has(`deny ${text.replace(/^Edit\((\.\/)?/, 'Read(')}`));
  return cure?.every(isThere) ?? false;
}

/** Nobody lists this many whole command lines by hand. */
const SAVED_LIST = 10;
const LOOP_WORD = /^(?:do|done|then|else|elif|fi|esac|for|while|until|if)\b/;

function holdsSavedApprovals(file: AgentFile): boolean {
  if (file.kind.id !== SETTINGS_KIND) return false;
  const lines = sitesIn(file).filter(
    ({ rule }) => rule.list === 'allow' && rule.pattern.kind === 'command' && rule.pattern.match === 'exact',
  );
  return file.place.scope === 'local' || lines.length >= SAVED_LIST;
}

/**
 * Approving a command saves it as a rule, and one of several lines saves each, loop keywords and continued arguments
 * included. Nobody wrote those, and they cost nothing.
 */
function isSavedApproval(file: AgentFile, { rule: { list, pattern, text } }: Site): boolean {
  if (list !== 'allow') return false;
  if (file.place.scope === 'local' && sitesIn(file).length >= SAVED_LIST) return true;
  if (text === 'WebFetch(domain:)') return file.derive(holdsSavedApprovals);
  if (pattern.kind !== 'command') return false;
  if (pattern.match === 'exact' && namesOtherMachine(file.project, pattern.text)) return true;
  const isOneOff = pattern.match === 'exact' || LOOP_WORD.test(pattern.text) || /["'\n]|\$\(/.test(pattern.text);
  return isOneOff && file.derive(holdsSavedApprovals);
}

/** Whether the list also names the whole tool, which leaves a narrower rule nothing to do. */
function isToolListed(file: AgentFile, { rule }: Site): boolean {
  const texts = file.derive(textsByList);
  return rule.content !== undefined && ['', '(*)'].some((content) => texts.has(`${rule.list} ${rule.name}${content}`));
}

/** The working allow rules that hold for everyone who has the file: its own and, in a project, the shared ones. */
function allowsInForce(file: AgentFile): Policy {
  const { rules, folders } = policyAt(file.project, startFolderOf(file));
  const isInProject = ['project', 'local'].includes(file.place.scope);
  const shared = rules.filter(({ source }) => isInProject && source.scope === 'project');
  const all = [...new Set([...sitesIn(file), ...shared])];
  return { rules: all.filter(({ rule }) => rule.list === 'allow' && rule.state === 'live'), folders, mode: 'default' };
}

/** Why the allow rules that were meant would change nothing either. */
function whyCureIsIdle(file: AgentFile, site: Site, cure: string[] | undefined): string | undefined {
  if (site.rule.list !== 'allow' || !cure) return undefined;
  const meant = cure.map((text) => parseRule(text, 'allow'));
  const asksAnyway = ({ tool, pattern }: PermissionRule): boolean =>
    tool === 'Edit' &&
    pattern.kind === 'path' &&
    isProtected(`/${pattern.glob}`) &&
    !PARTLY_PROTECTED.test(pattern.glob);
  if (meant.every(asksAnyway)) return 'The path is protected, so it asks whatever the rule';
  const policy = file.derive(allowsInForce);
  const needsNoRule = ({ text, tool, pattern }: PermissionRule): boolean =>
    pattern.kind === 'command' &&
    pattern.match === 'exact' &&
    decide({ ...policy, rules: [] }, { text, tool, argument: pattern.text }).decision === 'allow';
  if (meant.every(needsNoRule)) return 'That command needs no rule';
  if (policy.rules.length * sitesIn(file).length > MAX_COMPARISONS) return undefined;
  const isCovered = (rule: PermissionRule): boolean =>
    policy.rules.some((wide) =>
      wide.rule.pattern.kind === 'any' && rule.pattern.kind === 'command'
        ? wide.rule.tool === rule.tool
        : covers(wide, { ...site, rule }, policy.folders),
    );
  return meant.every(isCovered) ? 'Another rule allows that already' : undefined;
}

/** A `!pattern` cancels only earlier relative patterns of its own list, and nothing below `dir/**`. */
function idleNegations(file: AgentFile): Problem[] {
  const earlier = new Map<string, Set<string>>();
  return sitesIn(file).flatMap(({ rule, range }) => {
    const { kind, anchor, isNegated, glob } = rule.pattern as PathPattern;
    if (kind !== 'path' || anchor !== 'start' || rule.state !== 'live') return [];
    const key = `${rule.list} ${rule.tool}`;
    const globs = earlier.get(key) ?? new Set();
    if (!isNegated) {
      earlier.set(key, globs.add(glob));
      return [];
    }
    const folders = [...glob.matchAll(/\/(?=[^*])/g)].map(({ index }) => glob.slice(0, index));
    const closed = folders.flatMap((folder) => [`${folder}/**`, `${folder}/`, folder]).find((each) => globs.has(each));
    if (globs.size > 0 && !closed) return [];
    const reason = closed
      ? `nothing below "${closed}" can be reopened`
      : `"!" cancels only earlier ${rule.tool} patterns of this list that do not start with "/" or "~/"`;
    return { range, message: `Claude Code makes no exception here: ${reason}.` };
  });
}

/** An allow elsewhere than in the project still grants reading. */
function protectedEdit(file: AgentFile, site: Site): Problem | undefined {
  const { list, tool, pattern } = site.rule;
  if (list !== 'allow' || tool !== 'Edit' || pattern.kind !== 'path' || pattern.isNegated) return undefined;
  if (!['start', 'settings'].includes(pattern.anchor) || !['project', 'local'].includes(file.place.scope))
    return undefined;
  const isPartly = PARTLY_PROTECTED.test(pattern.glob);
  if (!isProtected(`/${pattern.glob}`)) return undefined;
  return {
    range: site.range,
    severity: isSavedApproval(file, site) ? 'info' : 'warning',
    isSlight: true,
    message: `Claude Code still asks before it edits ${isPartly ? 'its own files' : 'anything'} here: no allow rule covers a protected path.`,
    fixes: isPartly ? [] : removeFix(file, site, false),
  };
}

function miscasedAgent(file: AgentFile, site: Site): Problem | undefined {
  const { list, pattern } = site.rule;
  if (list !== 'deny' || pattern.kind !== 'agent') return undefined;
  const names = subagentNames(file);
  const meant = names.find((name) => name.toLowerCase() === pattern.name.toLowerCase());
  if (!meant || names.includes(pattern.name) || !file.project.isComplete) return undefined;
  return {
    range: site.range,
    message: `In Claude Code this rule does not block ${meant}: a subagent's name is case-sensitive.`,
    fixes: [replaceFix(file, site, [`Agent(${meant})`], false)],
  };
}

export const deadRule: Rule = {
  id: 'dead-rule',
  severity: 'warning',
  summary: 'A permission rule loads, but cannot match what it was written for.',
  reason:
    'Claude Code accepts these without a word: a path on Write, Glob or Grep (only `Read` and `Edit` take one), braces, variables, ' +
    '`..` and backslashes in a path, `:*` anywhere but at the end, a second `*` before `:*`, regular expressions, a wildcard across ' +
    "`&&`, pieces of a loop, a port or path after `domain:`, `Agent(name)` or `Skill(name)` in `ask`, a subagent's name in the wrong " +
    'case, and an allow for editing a protected path, such as `.claude` or `.git`.\n\n' +
    'It is info where a working rule in the same list already does the job, and for the one-off commands that Claude Code saves when you approve them. ' +
    "So is an allow whose mended form would change nothing: the file or the project's settings cover it, its command needs no rule, or its path is protected.",
  evidence: OBSERVED,
  kinds: RULE_KINDS,
  warnsEach: true,
  examples: { wrong: settingsWith({ deny: ['Write(dist/**)'] }), right: settingsWith({ deny: ['Edit(dist/**)'] }) },
  check(file, report) {
    for (const [site, fault] of faultsIn(file)) {
      if (fault.state !== 'dead') continue;
      const { list, tool, content = '' } = site.rule;
      const range = rangeInSite(file.text, site, fault.range);
      const isSearchInside = list === 'allow' && /^(Glob|Grep)$/.test(tool) && !/^(\/\/|~|\.\.)/.test(content);
      if (isSearchInside || isCuredAlready(file, site, fault.cure)) {
        const why = isSearchInside
          ? 'Searching the project needs no rule'
          : `${fault.cure?.join(' and ')} is in force already`;
        const message = `Claude Code does not need this rule: ${fault.reason}. ${why}.`;
        report({ range, severity: 'info', message, fixes: removeFix(file, site, false) });
      } else {
        const effect = site.rule.pattern.kind === 'command' ? 'misses the commands that it means' : IDLE[list];
        const isHarmless = isSavedApproval(file, site) || isToolListed(file, site);
        const excuse = isHarmless ? undefined : whyCureIsIdle(file, site, fault.cure);
        report({
          range,
          severity: isHarmless || excuse ? 'info' : 'warning',
          ...(list === 'allow' && { cause: fault.reason.replace(QUOTED, ''), isSlight: true }),
          message: `In Claude Code this rule ${effect}: ${fault.reason}.${excuse ? ` ${excuse}.` : ''}`,
          fixes: faultFixes(file, site, fault),
        });
      }
    }
    if (file.text.includes('(!')) idleNegations(file).forEach(report);
    for (const site of file.kind.id === SETTINGS_KIND ? sitesIn(file) : []) {
      const problem = site.rule.state === 'live' && (protectedEdit(file, site) ?? miscasedAgent(file, site));
      if (problem) report(problem);
    }
  },
};
