import type { Decision, Mode, Pattern, Permission, Setup } from '../../../convert/model';
import type { Output } from '../../../convert/output';
import { writePermissions } from '../../../convert/permissions';
import { isMcp } from '../../../convert/tools';
import { tomlWriter } from '../../../libraries';
import { regexRefusal } from '../rules/gemini-dead-condition';
import { POLICIES, POLICY_FOLDERS, SETTINGS } from '../settings';
import { SHELL } from '../tools';
import { afterAssignments, commandRegex, domainRegex, FILE_KEY, nameRegex, pathRegex, SEARCH_KEYS } from './patterns';
import { DECISIONS, TOOL_NAMES } from './vocabulary';

export const POLICY = `${POLICIES}/converted.toml`;
/** The highest priority wins, so the order of strictness has to be spelt out. */
const PRIORITIES: Record<Decision, number> = { deny: 900, ask: 500, allow: 100 };
const UNLISTED_PRIORITY = 10;
/** A policy outranks plan mode's own refusals, so only denies apply there. */
const WORKING_MODES = ['default', 'autoEdit', 'yolo'];
const CHANGING_TOOLS = [SHELL, 'write_file', 'replace', 'web_fetch', 'google_web_search', 'mcp_*'];

interface Condition {
  toolName: string | readonly string[];
  mcpName?: string;
  commandPrefix?: string;
  commandRegex?: string;
  argsPattern?: string;
}

function pathConditions(
  out: Output,
  { tool, decision }: Permission,
  { glob }: Extract<Pattern, { type: 'path' }>,
): Condition[] | undefined {
  if (decision === 'allow') return out.drop('it matches paths as raw text, in which "../" leads anywhere');
  const argsPattern = pathRegex(FILE_KEY, glob);
  out.lose('narrowed', undefined, 'Gemini CLI matches this path as text, in any folder.');
  if (tool === 'edit' || tool === 'write') return [{ toolName: ['write_file', 'replace'], argsPattern }];
  out.lose(
    'unenforced',
    undefined,
    'In Gemini CLI, a search of a wider folder still returns the lines of these files.',
  );
  return [
    { toolName: 'read_file', argsPattern },
    { toolName: ['read_many_files', 'grep_search', 'list_directory'], argsPattern: pathRegex(SEARCH_KEYS, glob) },
  ];
}

function conditionsOf(out: Output, rule: Permission): Condition[] | undefined {
  const { tool, pattern, decision } = rule;
  if (isMcp(tool)) {
    if ([tool.server, tool.tool].some((part) => part !== '*' && part.includes('*')))
      return out.drop('its wildcards stand only for a whole name');
    return [{ toolName: tool.tool, mcpName: tool.server }];
  }
  const ownNames = typeof tool !== 'string' && out.isSameRuntime ? [tool.foreign] : undefined;
  const names = typeof tool === 'string' ? TOOL_NAMES.builtIn[tool] : ownNames;
  const toolName = names?.length === 1 ? names[0] : names;
  if (!toolName || !pattern) return toolName ? [{ toolName }] : undefined;
  if (pattern.type === 'path') return pathConditions(out, rule, pattern);
  if (pattern.type === 'name')
    return [{ toolName, argsPattern: nameRegex(tool === 'agent' ? 'agent_name' : 'name', pattern.name) }];
  if (pattern.type === 'command') {
    const { match, text } = pattern;
    const plain =
      match === 'prefix' ? { commandPrefix: text } : { commandRegex: commandRegex(text, match === 'wildcard') };
    return [plain, ...(decision === 'allow' ? [] : [{ commandRegex: afterAssignments(pattern) }])].map((each) => ({
      toolName,
      ...each,
    }));
  }
  if (decision === 'allow') return out.drop('one call of web_fetch can name several addresses');
  out.lose('narrowed', undefined, 'Gemini CLI applies this rule to every fetch whose prompt mentions the domain.');
  return [{ toolName, argsPattern: domainRegex(pattern.host) }];
}

function translate(out: Output, rule: Permission): object[] | undefined {
  const conditions = conditionsOf(out, rule);
  const refusal = conditions?.map((each) => regexRefusal(each.commandRegex ?? each.argsPattern ?? '')).find(Boolean);
  if (refusal) return out.drop(refusal);
  const isHarmless = rule.tool === 'read' || rule.tool === 'grep' || rule.tool === 'glob';
  const modes = rule.decision === 'deny' || isHarmless ? undefined : WORKING_MODES;
  return conditions?.map((each) => ({
    ...each,
    decision: DECISIONS[rule.decision],
    priority: PRIORITIES[rule.decision],
    modes,
  }));
}

function writeMode(out: Output, mode: Mode): object[] | undefined {
  if (mode === 'allow-all') return out.drop('only the --yolo flag allows every call');
  if (mode === 'deny-unlisted') return [{ toolName: CHANGING_TOOLS, decision: 'deny', priority: UNLISTED_PRIORITY }];
  out.set(
    SETTINGS,
    ['general', 'defaultApprovalMode'],
    { ask: 'default', 'accept-edits': 'auto_edit', plan: 'plan' }[mode],
  );
  // `auto_edit` would also fetch from the web unasked.
  const keepsAsking = mode === 'accept-edits' && !out.isSameRuntime;
  return keepsAsking
    ? [{ toolName: 'web_fetch', decision: 'ask_user', priority: UNLISTED_PRIORITY, modes: ['autoEdit'] }]
    : [];
}

export function writePolicy(out: Output, { permissions, modes }: Setup): void {
  if (out.isSameRuntime && out.isInPlace) {
    out.each([...permissions, ...modes], (item) => out.leftInPlace(item));
    return;
  }
  const { deny, ask, allow } = writePermissions(out, permissions, (rule) => translate(out, rule));
  const rules = [...deny, ...ask, ...allow, ...out.each(modes, ({ mode }) => writeMode(out, mode))].flat();
  if (rules.length === 0) return;
  const rule = [...new Set(rules.map((each) => JSON.stringify(each)))].map((each) => JSON.parse(each));
  out.file(POLICY, `${tomlWriter().stringify({ rule }).trim()}\n`);
  out.add(SETTINGS, ['policyPaths'], ...POLICY_FOLDERS);
}
