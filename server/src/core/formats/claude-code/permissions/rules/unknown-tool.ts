import type { AgentFile } from '../../../../project/agent-file';
import type { Fix, Problem, Rule } from '../../../../rules/rule';
import { span } from '../../../../text';
import { listOf, quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { leavesOut } from '../../harmless-keys';
import { subagentWith } from '../../skills/rules/examples';
import { intendedTool, isDeadMcpGlob, isKnownTool, toolNamed } from '../../tools';
import { removeFix, replaceFix } from '../edits';
import { faultsIn, IDLE, isStrayPattern, onlyRestricts } from '../faults';
import { isSubagent, LIST_KINDS, LISTS, rangeInSite, SETTINGS_KIND, type Site, sitesIn } from '../sites';

/** Built-in tools are capitalised words, so anything else will never be one. */
const COULD_BE_NEW = /^[A-Z][A-Za-z0-9]*$/;

const MOST_NAMED_ALONE = 3;

function isUnknown(file: AgentFile, site: Site, before: Site | undefined): boolean {
  const { name, text } = site.rule;
  if (isStrayPattern(site, before)) return false;
  if (isSubagent(file)) {
    const isUnclosed = site.rule.contentRange?.end === text.length;
    return text !== '*' && (isUnclosed || isDeadMcpGlob(name, site.rule.list) || !isKnownTool(name, file.project));
  }
  if (isKnownTool(name, file.project) || name.includes('*')) return false;
  const fault = faultsIn(file).get(site);
  if (fault) return file.kind.id !== SETTINGS_KIND && /^[a-z][\w-]*$/.test(name) && fault.state === 'skipped';
  return site.rule.state === 'live' && /^[\w-]+$/.test(name);
}

function consequence(file: AgentFile, { rule: { list } }: Site): string {
  if (!isSubagent(file)) return `this rule ${IDLE[list]}`;
  return list === 'allow' ? 'the subagent gets nothing for it' : 'nothing is taken from the subagent';
}

/** Such as `pytest` beside `Bash`, which runs it. */
function isProgram(file: AgentFile, { rule: { name, list } }: Site): boolean {
  const isPlainWord = /^[a-z][a-z\d]*$/.test(name) && !intendedTool(name, file.project);
  return isPlainWord && list === 'allow' && file.derive(toolsByList).has('allow Bash');
}

function describe(file: AgentFile, site: Site): Problem {
  const { name, text, list, nameRange, fault } = site.rule;
  const isMisshapen = isKnownTool(name, file.project) || !/^[\w-]+$/.test(name);
  const meant = isMisshapen ? undefined : intendedTool(name, file.project);
  const isRemoved = toolNamed(name)?.availability === 'removed';
  const has = (tool: string | undefined): boolean => file.derive(toolsByList).has(`${list} ${tool}`);
  // A subagent finds files with Bash too, and no skill needs approval for what a removed reading tool did.
  const isSettled = isSubagent(file) && !!meant && (has(meant) || (list === 'deny' && leavesOut(file, [meant])));
  const losesNothing =
    isSettled ||
    isProgram(file, site) ||
    (isRemoved &&
      (has(meant) ||
        (list === 'allow' &&
          (toolNamed(name)?.action === 'todo' ||
            (name === 'LS' && has('Bash')) ||
            (name === 'MultiEdit' ? isSubagent(file) && has('Write') : !isSubagent(file))))));
  const isSlip = list !== 'allow' || meant !== undefined || !COULD_BE_NEW.test(name);
  const respelt = meant === undefined ? undefined : [meant + text.slice(name.length)];
  const cure = isMisshapen ? fault?.cure : respelt;
  const safe = meant?.toLowerCase() === name.toLowerCase() && !!cure?.every((each) => onlyRestricts(each, list));
  const fixes: Fix[] = cure && !losesNothing ? [replaceFix(file, site, cure, safe)] : [];
  const subject = isRemoved ? `no longer has the tool ${name}` : `has no tool ${quote(isMisshapen ? text : name)}`;
  const hint = isDeadMcpGlob(name, list) ? ' Here a wildcard works only as mcp__SERVER__*.' : '';
  const guess = meant ? ` Did you mean ${meant}?` : hint;
  const advice = isRemoved ? ` ${meant} does its job.` : guess;
  const isPossiblyNew = !isRemoved && !meant && COULD_BE_NEW.test(name) && !isMisshapen;
  return {
    range: rangeInSite(file.text, site, nameRange.end > 0 ? nameRange : { start: 0, end: text.length }),
    severity: losesNothing || !(isSlip || isMisshapen) ? 'info' : 'warning',
    ...(list === 'allow' && !isSubagent(file) && { cause: name, isSlight: true }),
    message: isPossiblyNew
      ? `${name} is not a known Claude Code tool; unless it is a new one, ${consequence(file, site)}.`
      : `Claude Code ${subject}, so ${consequence(file, site)}.${advice}`,
    fixes: [...fixes, ...(list === 'allow' || losesNothing ? removeFix(file, site, false) : [])],
  };
}

/** A list that was written for another runtime is one fault. */
function describeAll(sites: Site[]): Problem {
  const [first, last] = [sites[0] as Site, sites.at(-1) as Site];
  const names = sites.slice(0, MOST_NAMED_ALONE).map(({ rule }) => quote(rule.text));
  const isSlip = first.rule.list !== 'allow' || sites.some(({ rule }) => !COULD_BE_NEW.test(rule.name));
  return {
    range: span(first.range.start, last.range.end),
    severity: isSlip ? 'warning' : 'info',
    message: `Claude Code drops ${sites.length} names in this list, such as ${listOf(names, 'and')}: its tools have names like Read, Bash and mcp__SERVER__TOOL.`,
  };
}

function toolsByList(file: AgentFile): Set<string> {
  return new Set(sitesIn(file).map(({ rule }) => `${rule.list} ${rule.tool}`));
}

export const unknownTool: Rule = {
  id: 'unknown-tool',
  severity: 'warning',
  summary: 'A rule or a tool list names a tool that Claude Code does not have.',
  reason:
    'Names are case-sensitive, and an unknown one is dropped silently. A subagent that is left with no tool refuses every call. ' +
    "A subagent's lists, unlike permission rules, take no partial wildcard: `mcp__github__*` works, and `mcp__github__get_*` and `mcp__*__query` " +
    'give and take nothing. `mcp__*` works only in `disallowedTools`.\n\n' +
    'Claude Code gains tools often, so a well-formed name that is near no known one is only info, unless it was meant to deny or ask. ' +
    'Add such names to `tools` in `.agentwright.json`.' +
    ' In a subagent it is also info where the lists already give or withhold the tool that was meant.',
  evidence: OBSERVED,
  kinds: LIST_KINDS,
  warnsEach: true,
  examples: { wrong: subagentWith('tools: Read, Grpe'), right: subagentWith('tools: Read, Grep') },
  check(file, report) {
    const sites = sitesIn(file);
    const unknown = sites.filter((site, at) => isUnknown(file, site, sites[at - 1]));
    for (const list of unknown.length > 0 ? LISTS : []) {
      const inList = (each: Site[]): Site[] => each.filter(({ rule }) => rule.list === list);
      const dropped = inList(unknown);
      const isForeign =
        file.kind.id !== SETTINGS_KIND &&
        dropped.filter((site) => !toolNamed(site.rule.name) && !isProgram(file, site)).length > MOST_NAMED_ALONE;
      const problems = isForeign ? [describeAll(dropped)] : dropped.map((site) => describe(file, site));
      const [first] = problems;
      if (first && list === 'allow' && isSubagent(file) && dropped.length === inList(sites).length)
        problems[0] = {
          ...first,
          severity: 'warning',
          message: `${first.message} With no tool left, every call to it is refused.`,
        };
      problems.forEach(report);
    }
  },
};
