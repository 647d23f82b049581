// From rules in which the last match wins to the model's, in which the strictest does.
import type { BuiltInTool, Origin, Pattern, Permission, Tool, ToolUse } from '../../../convert/model';
import type { Source } from '../../../convert/source';
import { isMcp } from '../../../convert/tools';
import { mayShareText } from '../../../convert/wildcards';
import { addTo } from '../../../groups';
import { quote } from '../../../words';
import { covers, describe, effective, type WrittenPermission } from '../permissions';
import { Overlaps, stricterThan } from './overlaps';
import { commandPattern, pathPatterns } from './patterns';
import { ASKED_ELSEWHERE, KEYS, mcpKey } from './vocabulary';

const OUTSIDE = 'external_directory';
const NO_TOOLS = [OUTSIDE, 'doom_loop'];

/** The MCP servers by how their keys start. Without them a key such as `db_query` cannot be split. */
export type Servers = ReadonlyMap<string, string>;

export const prefixOf = (server: string): string => mcpKey({ server, tool: '' }) ?? server;

function toolsOfKey(key: string, servers: Servers): Tool[] {
  const builtIn = (Object.keys(KEYS) as BuiltInTool[]).filter((tool) => KEYS[tool] === key);
  if (builtIn.length > 0) return builtIn;
  if (key === '*') return [{ server: '*', tool: '*' }];
  const ofServer = key.endsWith('*') ? servers.get(prefixOf(key.slice(0, -1))) : undefined;
  if (ofServer !== undefined) return [{ server: ofServer, tool: '*' }];
  for (let end = key.length; end > 0; end--) {
    const server = key[end - 1] === '_' ? servers.get(key.slice(0, end)) : undefined;
    if (server !== undefined) return [{ server, tool: key.slice(end) }];
  }
  // The server may be in the user's own configuration; `neutralRules` reports this guess.
  const [, unknown, tool] =
    /^([\w-]+)_(\*)$/.exec(key) ??
    /^(?!plan_|apply_patch|doom_loop|external_directory)([^_*?]+)_([^?]+)$/.exec(key) ??
    [];
  return [unknown && tool ? { server: unknown, tool } : { foreign: key }];
}

function usesOf({ tool: key, pattern, action }: WrittenPermission, servers: Servers): ToolUse[] {
  const isGuard = action !== 'allow';
  const tools = toolsOfKey(key, servers);
  if (pattern === '*') return tools.map((tool) => ({ tool }));
  const withEach = (tool: Tool, patterns: Pattern[]): ToolUse[] => patterns.map((each) => ({ tool, pattern: each }));
  if (key === 'bash') return withEach('shell', [commandPattern(pattern, isGuard)]);
  if (key === OUTSIDE && isGuard)
    return (['read', 'edit'] as const).flatMap((tool) => withEach(tool, pathPatterns(pattern)));
  const isInProject = !/^(?:[/~$]|\.\.?\/)/.test(pattern);
  if ((key === 'read' || key === 'edit') && (isGuard || isInProject))
    return withEach(key, pathPatterns(pattern.replace(/^\.\//, '')));
  if ((key === 'task' || key === 'skill') && /^[^*?]+\*?$/.test(pattern))
    return withEach(tools[0] as Tool, [{ type: 'name', name: pattern }]);
  return [{ tool: { foreign: `${key}: ${pattern}` }, picksFrom: tools[0] }];
}

const isBuiltIn = (key: string): boolean => Object.values(KEYS).includes(key);

/** The rules key by key. A built-in tool also gets those of wildcards over tools. */
function byKey(rules: readonly WrittenPermission[]): WrittenPermission[] {
  const others = new Map<string, WrittenPermission[]>();
  for (const rule of rules) if (!isBuiltIn(rule.tool)) addTo(others, rule.tool, rule);
  const builtIn = [...new Set(Object.values(KEYS))].map((key) =>
    effective(rules.filter(({ tool }) => covers(tool, key)).map((rule) => ({ ...rule, tool: key }))),
  );
  return [...builtIn, ...others.values()].flat();
}

/** Whether `rule` is for some of the tools that the wildcard of `guard` stands for. */
function isForFewerTools(rule: WrittenPermission, guard: WrittenPermission): boolean {
  return rule.tool !== guard.tool && !isBuiltIn(rule.tool) && rule.tool !== OUTSIDE && covers(guard.tool, rule.tool);
}

/** Gives a guard that a rule is an exception to: one before it for the same tool, or one for more tools. */
function guardFinder(rules: readonly WrittenPermission[]): (rule: WrittenPermission) => WrittenPermission | undefined {
  const ranks = new Map(rules.map((rule, rank) => [rule, rank]));
  const [all, wide] = [new Overlaps(rules), new Overlaps(rules.filter(({ tool }) => /[*?]/.test(tool)))];
  return (rule) => {
    const overlaps = (guard: WrittenPermission): boolean => mayShareText(guard.pattern, rule.pattern);
    const first = all.first(rule, stricterThan(rule), (guard) => guard.tool === rule.tool && overlaps(guard));
    if (first && (ranks.get(first) as number) < (ranks.get(rule) as number)) return first;
    return wide.first(rule, stricterThan(rule), (guard) => isForFewerTools(rule, guard) && overlaps(guard));
  };
}

function isDefault({ tool, pattern, action }: WrittenPermission): boolean {
  return action === 'ask' && pattern === '*' && (ASKED_ELSEWHERE.includes(tool) || !isBuiltIn(tool));
}

/** Without the defaults that allow rules make exceptions to: as rules they would win over those, so the mode stands in. */
function withoutDefaults(rules: readonly WrittenPermission[]): WrittenPermission[] {
  const allowed = new Overlaps(rules);
  const hasException = (guard: WrittenPermission): boolean =>
    !!allowed.first(guard, ['allow'], (rule) => rule.tool === guard.tool || isForFewerTools(rule, guard));
  return rules.filter((rule) => !isDefault(rule) || !(NO_TOOLS.includes(rule.tool) || hasException(rule)));
}

export interface NeutralRules {
  permissions: Permission[];
  /** Set where a rule says to ask about whatever is not listed. */
  asksByDefault?: WrittenPermission;
}

export function neutralRules(source: Source, written: readonly WrittenPermission[], servers: Servers): NeutralRules {
  const originOf = ({ path, range }: WrittenPermission): Origin => ({ path, offset: range.start });
  const live = new Set(effective(written));
  for (const rule of written.filter((each) => !live.has(each))) {
    const message = `The rule ${describe(rule)} does nothing in OpenCode either: a later one overrides it.`;
    source.lose('dropped', originOf(rule), message);
  }
  const all = byKey([...live]);
  const rules = withoutDefaults(all);
  const guardOver = guardFinder(rules);
  const permissions = rules.flatMap((rule) => {
    const [{ tool: key, pattern, action: decision }, origin, guard] = [rule, originOf(rule), guardOver(rule)];
    if (guard)
      source.lose(
        'narrowed',
        origin,
        `The exception ${describe(rule)} is lost: elsewhere ${describe(guard)} wins over it.`,
      );
    const name = pattern === '*' ? key : `${key}: ${pattern}`;
    return usesOf(rule, servers).map((use): Permission => {
      if (isMcp(use.tool) && use.tool.tool !== '*' && !servers.has(prefixOf(use.tool.server))) {
        const message = `${quote(key)} is taken for a tool of the MCP server ${quote(use.tool.server)}, which the project does not define.`;
        source.lose('approximated', origin, message);
      }
      return { type: 'permission', name, origin, decision, ...use };
    });
  });
  return { permissions, asksByDefault: all.find(isDefault) };
}

/** The tools that the keys of an allowlist name. */
export function toolsOfKeys(keys: readonly string[], servers: Servers): Tool[] {
  return keys.filter((key) => !NO_TOOLS.includes(key)).flatMap((key) => toolsOfKey(key, servers));
}
