// The faults of a file's rules, with those that splitting a frontmatter list causes.
import { dead, type Fault } from '../../../permissions/faults/fault';
import { isEscaped, parseRule, type RuleList } from '../../../permissions/rule';
import type { AgentFile } from '../../../project/agent-file';
import type { Fix } from '../../../rules/rule';
import { span } from '../../../text';
import { removeFix, replaceFix } from './edits';
import { type Site, sitesIn } from './sites';

export const IDLE: Record<RuleList, string> = {
  allow: 'allows nothing',
  ask: 'asks for nothing',
  deny: 'blocks nothing',
};

/** In `Bash (git *)`, the second of the two entries that the space makes. */
export function isStrayPattern(site: Site | undefined, before: Site | undefined): boolean {
  if (!site || site.node !== before?.node || !site.rule.text.startsWith('(') || before.rule.content !== undefined)
    return false;
  return site.node.value.slice(before.from + before.rule.text.length, site.from).trim() === '';
}

function openParentheses(text: string): number {
  return [...text.matchAll(/[()]/g)]
    .filter(({ index }) => !isEscaped(text, index))
    .reduce((open, [mark]) => open + (mark === '(' ? 1 : -1), 0);
}

function lineBreakFault({ rule: { text } }: Site): Fault | undefined {
  if (!/^[^(]*\n|\)\s*\n/.test(text)) return undefined;
  return dead(span(0, text.length), 'a line break does not separate entries', ...text.split(/(?<!\s)\s*\n\s*/));
}

/** In a skill the folder variables are filled in first, and give a path with one leading slash. */
function withFolderVariables({ rule }: Site): Fault | undefined {
  const { fault, text, name, list, pattern } = rule;
  if (pattern.kind !== 'path' || !text.includes('${CLAUDE_')) return fault;
  if (!/^(Read|Edit)$/.test(name)) return fault;
  const open = name.length + 1;
  if (text.startsWith('${CLAUDE_', open)) {
    const reason = 'the variable gives a path with one leading "/", which stands for the project';
    return dead(span(open, text.indexOf('}') + 1 || open), reason, `${name}(/${text.slice(open)}`);
  }
  return (
    parseRule(
      text.replace(/\$\{CLAUDE_\w+\}/g, (variable) => '_'.repeat(variable.length)),
      list,
    ).fault && fault
  );
}

function findFaults(file: AgentFile): Map<Site, Fault> {
  const faults = new Map<Site, Fault>();
  const sites = sitesIn(file);
  let unclosed = 0;
  sites.forEach((site, at) => {
    const before = sites[at - 1];
    if (site.index !== undefined) {
      if (site.rule.fault) faults.set(site, site.rule.fault);
      return;
    }
    // The pieces of one rule that was cut are one fault.
    const isRest = unclosed > 0 && site.node === before?.node;
    unclosed = (isRest ? unclosed : 0) + (site.rule.text.includes(')') || isRest ? openParentheses(site.rule.text) : 0);
    const isCut = unclosed > 0 && sites[at + 1]?.node === site.node;
    const cut = isCut
      ? dead(span(0, site.rule.text.length), 'after an inner ")" the next space or comma ends the entry')
      : undefined;
    const fault =
      isRest || isStrayPattern(site, before) ? undefined : (cut ?? lineBreakFault(site) ?? withFolderVariables(site));
    if (fault) faults.set(site, fault);
  });
  return faults;
}

export function faultsIn(file: AgentFile): Map<Site, Fault> {
  return file.derive(findFaults);
}

/** Bringing a deny or ask rule to life only restricts, but for a `!pattern` and for an ask on a command, which can beat a deny. */
export function onlyRestricts(text: string, list: RuleList): boolean {
  const { state, pattern } = parseRule(text, list);
  if (list === 'allow' || state !== 'live') return false;
  if (pattern.kind === 'command') return list === 'deny';
  return !(pattern.kind === 'path' && pattern.isNegated);
}

export function faultFixes(file: AgentFile, site: Site, { cure, isCureCertain }: Fault): Fix[] {
  const { list } = site.rule;
  const safe = !!isCureCertain && !!cure?.every((text) => onlyRestricts(text, list));
  return [
    ...(cure ? [replaceFix(file, site, cure, safe)] : []),
    ...(list === 'allow' ? removeFix(file, site, false) : []),
  ];
}
