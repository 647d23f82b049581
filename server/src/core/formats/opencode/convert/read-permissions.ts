// From rules in which the last match wins to the model's, in which the strictest does.
import type { BuiltInTool, Pattern, Permission, Tool, ToolUse } from '../../../convert/model';
import type { Source } from '../../../convert/source';
import { isMcp, mayShareText } from '../../../convert/tools';
import { quote } from '../../../words';
import { covers, describe, effective, type WrittenPermission } from '../permissions';
import { commandPattern, pathPatterns } from './patterns';
import { ASKED_ELSEWHERE, KEYS, mcpKey, STRICTNESS } from './vocabulary';

const OUTSIDE = 'external_directory';

function toolsOfKey(key: string, servers: readonly string[]): Tool[] {
  const builtIn = (Object.keys(KEYS) as BuiltInTool[]).filter((tool) => KEYS[tool] === key);
  if (builtIn.length > 0) return builtIn;
  if (key === '*') return [{ server: '*', tool: '*' }];
  const prefixOf = (server: string): string => mcpKey({ server, tool: '' }) ?? server;
  const server = [...servers]
    .sort((a, b) => b.length - a.length)
    .find((each) => key.startsWith(prefixOf(each)) || key === `${each}*`);
  if (server !== undefined) return [{ server, tool: key === `${server}*` ? '*' : key.slice(prefixOf(server).length) }];
  // The server may be in the user's own configuration; `neutralRules` reports this guess.
  const [, unknown, tool] =
    /^([\w-]+)_(\*)$/.exec(key) ??
    /^(?!plan_|apply_patch|doom_loop|external_directory)([^_*?]+)_([^?]+)$/.exec(key) ??
    [];
  return [unknown && tool ? { server: unknown, tool } : { foreign: key }];
}

function usesOf(key: string, rule: WrittenPermission, servers: readonly string[]): ToolUse[] {
  const { pattern, action } = rule;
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

/** The rules for one key. A built-in tool also gets those of wildcards over tools. */
function rulesOfKey(rules: readonly WrittenPermission[], key: string, isBuiltIn: boolean): WrittenPermission[] {
  const own = rules.filter(({ tool }) => (isBuiltIn ? covers(tool, key) : tool === key));
  return effective(own.map((rule) => ({ ...rule, tool: key })));
}

export interface NeutralRules {
  permissions: Permission[];
  /** Set where a rule says to ask about whatever is not listed. */
  asksByDefault?: WrittenPermission;
}

/** `servers` are the names of the MCP servers, without which a key such as `db_query` cannot be split. */
export function neutralRules(
  source: Source,
  written: readonly WrittenPermission[],
  servers: readonly string[],
): NeutralRules {
  const rules = effective(written);
  const result: NeutralRules = { permissions: [] };
  const originOf = ({ path, range }: WrittenPermission): Permission['origin'] => ({ path, offset: range.start });
  for (const rule of written.filter((each) => !rules.includes(each))) {
    source.lose(
      'dropped',
      originOf(rule),
      `The rule ${describe(rule)} does nothing in OpenCode either: a later one overrides it.`,
    );
  }
  const builtIn = [...new Set(Object.values(KEYS))];
  for (const key of new Set([...builtIn, ...rules.map(({ tool }) => tool)])) {
    const isBuiltIn = builtIn.includes(key);
    const own = rulesOfKey(rules, key, isBuiltIn);
    const peers = isBuiltIn
      ? own
      : rules
          .filter(({ tool }) => tool !== key && !builtIn.includes(tool) && tool !== OUTSIDE && covers(key, tool))
          .concat(own);
    for (const rule of own) {
      const exceptions = peers.filter(
        (other) =>
          STRICTNESS[other.action] < STRICTNESS[rule.action] &&
          (other.tool !== key || own.indexOf(other) > own.indexOf(rule)) &&
          mayShareText(rule.pattern, other.pattern),
      );
      const isDefault = rule.action === 'ask' && rule.pattern === '*' && (ASKED_ELSEWHERE.includes(key) || !isBuiltIn);
      if (isDefault) result.asksByDefault ??= rule;
      if (isDefault && (exceptions.length > 0 || key === OUTSIDE || key === 'doom_loop')) continue;
      for (const exception of exceptions) {
        source.lose(
          'narrowed',
          originOf(exception),
          `The exception ${describe(exception)} is lost: elsewhere ${describe(rule)} wins over it.`,
        );
      }
      const name = rule.pattern === '*' ? key : `${key}: ${rule.pattern}`;
      for (const use of usesOf(key, rule, servers)) {
        if (isMcp(use.tool) && use.tool.tool !== '*' && !servers.includes(use.tool.server)) {
          source.lose(
            'approximated',
            originOf(rule),
            `${quote(key)} is taken for a tool of the MCP server ${quote(use.tool.server)}, which the project does not define.`,
          );
        }
        result.permissions.push({ type: 'permission', name, origin: originOf(rule), decision: rule.action, ...use });
      }
    }
  }
  return result;
}

/** The tools that the keys of an allowlist name. */
export function toolsOfKeys(keys: readonly string[], servers: readonly string[]): Tool[] {
  return keys.filter((key) => key !== OUTSIDE && key !== 'doom_loop').flatMap((key) => toolsOfKey(key, servers));
}
