// The order of a decision: deny rules, ask rules, protected paths, allow rules, the default, and then the mode.
import { toolNamed } from '../formats/claude-code/tools';
import { resolve } from '../paths';
import { type Call, hostOf } from './call';
import { matchesGlob, matchesHost, matchesSkill, namesTool } from './match';
import { findPathRule, isInWorkingFolders, isProtected } from './path-match';
import { type Folders, type PlacedRule, type Policy, type Ruling, strictest, type Verdict } from './policy';
import type { PermissionRule, RuleList } from './rule';
import { decideLine } from './shell/decide-line';

type Outcome = Omit<Ruling, 'call'>;

const READING_TOOLS = ['Read', 'Glob', 'Grep'];
const WRITING_TOOLS = ['Edit', 'Write', 'NotebookEdit'];
const COMMAND_TOOLS = ['Bash', 'Monitor'];
const CLASSIFIER = 'A model decides at run time whether this needs a prompt.';

function findRule(policy: Policy, list: RuleList, test: (rule: PermissionRule) => boolean): PlacedRule | undefined {
  return policy.rules.find(({ rule }) => rule.list === list && rule.state !== 'skipped' && test(rule));
}

/** A rule for the whole tool, or for an input field of the call. */
function toolRule(
  policy: Policy,
  list: RuleList,
  { tool, field }: Pick<Call, 'tool' | 'field'>,
): PlacedRule | undefined {
  return findRule(policy, list, (rule) => {
    const { pattern } = rule;
    if (pattern.kind !== 'parameter') return pattern.kind === 'any' && namesTool(rule, tool);
    return rule.tool === tool && pattern.name === field?.name && matchesGlob(pattern.value, field.value);
  });
}

function ruledBy(by: PlacedRule | undefined, reason?: string): Outcome | undefined {
  return by && { decision: by.rule.list, by, reason };
}

/** `Read(*)`, `Edit(*)` and `Write(*)` allow their own tool inside the working directories. */
function starRule(policy: Policy, tool: string, path: string): PlacedRule | undefined {
  if (!isInWorkingFolders(policy.folders, path)) return undefined;
  return findRule(policy, 'allow', (rule) => rule.tool === tool && rule.pattern.kind === 'inside');
}

function decideRead(policy: Policy, call: Call, path: string): Outcome {
  const isInside = isInWorkingFolders(policy.folders, path);
  const denied = ruledBy(findPathRule(policy, 'deny', 'Read', path));
  if (denied) return denied;
  if (!isInside && policy.blocksReadsOutside)
    return { decision: 'deny', reason: 'blockReadsOutsideWorkingDirectories is set' };
  const ruled =
    ruledBy(toolRule(policy, 'ask', call) ?? findPathRule(policy, 'ask', 'Read', path)) ??
    ruledBy(toolRule(policy, 'allow', call) ?? findPathRule(policy, 'allow', 'Read', path));
  if (ruled) return ruled;
  if (isInside) return { decision: 'allow', reason: 'reading inside the working directories needs no rule' };
  if (policy.mode === 'plan' && !policy.promptsDuringPlan)
    return { decision: 'allow', reason: 'plan mode may read anywhere' };
  const mayEdit =
    !isProtected(path) && !findPathRule(policy, 'deny', 'Edit', path) && !findPathRule(policy, 'ask', 'Edit', path);
  const implied = mayEdit
    ? ruledBy(findPathRule(policy, 'allow', 'Edit', path), 'what may be edited may be read')
    : undefined;
  return implied ?? { decision: 'ask', reason: 'the path is outside the working directories' };
}

function decideWrite(policy: Policy, call: Call, path: string): Outcome {
  const isInside = isInWorkingFolders(policy.folders, path);
  const unreadable = toolRule(policy, 'deny', { tool: 'Read' }) ?? findPathRule(policy, 'deny', 'Read', path);
  const denied =
    ruledBy(findPathRule(policy, 'deny', 'Edit', path)) ??
    ruledBy(unreadable, 'what may not be read may not be edited');
  if (denied) return denied;
  if (!isInside && policy.blocksWritesOutside)
    return { decision: 'deny', reason: 'blockWritesOutsideWorkingDirectories is set' };
  const asked = ruledBy(toolRule(policy, 'ask', call) ?? findPathRule(policy, 'ask', 'Edit', path));
  if (asked) return asked;
  if (isProtected(path)) return { decision: 'ask', reason: 'the path is protected, whatever the allow rules say' };
  if (policy.mode === 'plan') return { decision: 'ask', reason: 'plan mode asks before every edit', isFirm: true };
  const allowed = ruledBy(
    toolRule(policy, 'allow', call) ?? findPathRule(policy, 'allow', 'Edit', path) ?? starRule(policy, call.tool, path),
  );
  if (allowed) return allowed;
  if (path.startsWith(`${policy.folders.start}/.claude/agent-memory/`) && path.endsWith('.md'))
    return { decision: 'allow', reason: "a subagent's memory needs no rule" };
  if (policy.mode === 'acceptEdits' && isInside)
    return { decision: 'allow', reason: 'acceptEdits mode allows edits inside the working directories' };
  return { decision: 'ask', reason: 'no rule allows the edit' };
}

/** Rules that name a host, a subagent or a skill. Of the last two, some lists are never consulted. */
function namingRule(policy: Policy, list: RuleList, { tool, argument }: Call): PlacedRule | undefined {
  const host = tool === 'WebFetch' ? hostOf(argument) : '';
  return findRule(policy, list, ({ pattern, tool: own }) => {
    if (own !== tool) return false;
    if (pattern.kind === 'domain') return matchesHost(pattern.host, host);
    if (pattern.kind === 'agent') return list === 'deny' && pattern.name === (argument || 'general-purpose');
    return pattern.kind === 'skill' && list !== 'ask' && matchesSkill(pattern, skillName(argument));
  });
}

function skillName(argument: string): string {
  return argument.trim().replace(/^\//, '').split(' ')[0] as string;
}

function byDefault(policy: Policy, { tool, argument }: Call): Outcome {
  if (tool === 'Skill') {
    const asks = policy.skillAsks?.(skillName(argument));
    if (asks) return { decision: 'ask', reason: 'the skill sets tools or hooks' };
    const doubt =
      asks === undefined ? 'No file here defines this skill; one that sets tools or hooks asks.' : undefined;
    return { decision: 'allow', reason: 'a skill that sets no tools or hooks needs no rule', doubt };
  }
  const known = toolNamed(tool);
  if (known && !known.asks) return { decision: 'allow', reason: `${tool} needs no rule` };
  const isModelled = known ? tool !== 'PowerShell' : tool.startsWith('mcp__');
  const doubt = isModelled ? undefined : `Agentwright does not know how ${tool} judges its input.`;
  return { decision: 'ask', reason: 'no rule allows it', doubt };
}

function decideOther(policy: Policy, call: Call): Outcome {
  const guarded =
    ruledBy(namingRule(policy, 'deny', call)) ??
    ruledBy(toolRule(policy, 'ask', call) ?? namingRule(policy, 'ask', call));
  if (guarded) return guarded;
  if (policy.mode === 'plan' && call.tool.startsWith('mcp__')) {
    const doubt = 'Only the server can say that the tool changes nothing.';
    return { decision: 'ask', reason: 'plan mode asks before an MCP tool', doubt };
  }
  return ruledBy(toolRule(policy, 'allow', call) ?? namingRule(policy, 'allow', call)) ?? byDefault(policy, call);
}

function decideCommand(policy: Policy, call: Call): Ruling[] {
  const whole = (list: RuleList): PlacedRule | undefined =>
    toolRule(policy, list, call) ?? toolRule(policy, list, { tool: 'Bash' });
  const parts = decideLine(policy, call.argument, whole('allow'));
  const asked = strictest(parts) === 'deny' ? undefined : ruledBy(whole('deny') ?? whole('ask'));
  return asked ? [{ call: call.text, ...asked }] : parts;
}

function absolute(written: string, { start, home }: Folders): string {
  const path = /^[A-Za-z]:/.test(start) ? written.replaceAll('\\', '/') : written;
  return /^~(\/|$)/.test(path) ? resolve(home, `.${path.slice(1)}`) : resolve(start, path);
}

function beforeMode(policy: Policy, call: Call): Ruling[] {
  const only = (outcome: Outcome): Ruling[] => [{ call: call.text, ...outcome }];
  const denied = ruledBy(toolRule(policy, 'deny', call));
  if (denied) return only(denied);
  if (COMMAND_TOOLS.includes(call.tool)) return decideCommand(policy, call);
  if (READING_TOOLS.includes(call.tool)) return only(decideRead(policy, call, absolute(call.argument, policy.folders)));
  if (WRITING_TOOLS.includes(call.tool))
    return only(decideWrite(policy, call, absolute(call.argument, policy.folders)));
  return only(decideOther(policy, call));
}

function underMode(policy: Policy, ruling: Ruling): Ruling {
  if (ruling.decision !== 'ask') return ruling;
  const { mode } = policy;
  const isFirm = ruling.isFirm || ruling.by?.rule.list === 'ask';
  const after = (clause: string): string => (ruling.reason ? `${ruling.reason}, and ${clause}` : clause);
  if (mode === 'bypassPermissions' && !isFirm)
    return { call: ruling.call, decision: 'allow', reason: 'bypassPermissions mode skips the prompt' };
  if (mode === 'dontAsk' || policy.denyInsteadOfPrompting) {
    const cause = mode === 'dontAsk' ? 'dontAsk mode' : 'denyInsteadOfPrompting';
    return { ...ruling, decision: 'deny', reason: after(`${cause} turns a prompt into a refusal`) };
  }
  const classifies = mode === 'auto' || (mode === 'plan' && !policy.promptsDuringPlan);
  return classifies && !isFirm ? { ...ruling, doubt: ruling.doubt ?? CLASSIFIER } : ruling;
}

/** What Claude Code does with a call in a trusted folder, without the sandbox and before any hook. */
export function decide(policy: Policy, call: Call): Verdict {
  const parts = beforeMode(policy, call).map((ruling) => underMode(policy, ruling));
  return { decision: strictest(parts), parts };
}
