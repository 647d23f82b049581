import type { AgentFile } from '../../../../project/agent-file';
import type { Project } from '../../../../project/project';
import { stringFix } from '../../../../rules/fixes';
import type { Rule, Severity } from '../../../../rules/rule';
import { nodeAt, rangeInString } from '../../../../syntax/tree';
import { type Range, span } from '../../../../text';
import { listOf, nearest, quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { intendedTool, isKnownTool, knownToolNames, toolNamed } from '../../tools';
import { isToolEvent, matcherSubject } from '../events';
import { withHook } from '../examples';
import { HOOK_KINDS, type HookGroup, hookGroups } from '../hooks';
import { type MatcherName, namesFound, parseMatcher } from '../matcher';
import { ruleAsCondition } from '../move-condition';

interface Miss {
  /** In the matcher's text. */
  part: Range;
  reason: string;
  cure?: string;
  severity?: Severity;
}

const USE_IF = 'a matcher sees only the tool name; test the arguments with "if" on the handler';
/** Characters that no tool name has, as literal parts of a regex. */
const IMPOSSIBLE = /["'=/]|[^ -~]|&&|\\\.| (?![*?])/;

function missOfTool(part: MatcherName, all: MatcherName[], project: Project): Miss | undefined {
  const { name } = part;
  if (name.includes(' '))
    return { part, reason: 'names are separated by "|", not by spaces', cure: name.replace(/ +/g, '|') };
  const server = /^mcp__((?:(?!__).)+)(?:__)?$/.exec(name)?.[1];
  if (server) {
    const cure = all.length === 1 ? `mcp__${server}__.*` : undefined;
    return { part, reason: `a plain name must be a whole tool name; for a server write mcp__${server}__.*`, cure };
  }
  if (isKnownTool(name, project)) return undefined;
  const cure = intendedTool(name, project);
  // Beside its successor, a retired name costs nothing and still serves older versions.
  const isRetired = toolNamed(name) !== undefined;
  const isCovered = all.some((other) => (isRetired ? isKnownTool(other.name, project) : other.name === cure));
  if (isCovered) return undefined;
  if (cure) return { part, reason: isRetired ? `${cure} has replaced that tool` : `the tool is named ${cure}`, cure };
  const severity = all.length === 1 && /^[a-z]/.test(name) ? 'warning' : 'info';
  return { part, reason: 'it has no tool of that name, unless one is new', severity };
}

function missOfSubject(part: MatcherName, event: string, project: Project): Miss | undefined {
  const { description, examples } = matcherSubject(event) ?? {};
  const values = (examples ?? []) as string[];
  if (values.length === 0 || values.includes(part.name)) return undefined;
  const cure = nearest(part.name, values);
  if (!cure && !isKnownTool(part.name, project)) return undefined;
  return { part, reason: `on ${event} the matcher tests ${description}, such as ${listOf(values.slice(0, 4))}`, cure };
}

function missOfToolRegex(regex: RegExp, text: string, project: Project): Miss | undefined {
  const part = span(0, text.length);
  const tools = knownToolNames(project);
  if (namesFound(regex, tools)?.length !== 0) return undefined;
  const head = /^\w+(?=\()/.exec(text)?.[0];
  if (head && toolNamed(head)) return { part, reason: USE_IF };
  // It may be meant for MCP tools, whose names we do not know.
  if (/mcp|__/.test(text) && !text.includes('==')) return undefined;
  if (IMPOSSIBLE.test(text.replace(/\[[^\]]{0,100}\]/g, ''))) return { part, reason: USE_IF };
  const [other] = namesFound(new RegExp(regex, 'i'), tools) ?? [];
  return other && !text.startsWith('.')
    ? { part, reason: `letter case counts, and the tool is named ${other}` }
    : undefined;
}

/** A group for a retired tool costs nothing beside one for its successor. */
function isSucceeded(file: AgentFile, { event }: HookGroup, { cure }: Miss, name: string): boolean {
  const namesSuccessor = ({ matcher }: HookGroup): boolean => matcher?.value.split('|').includes(cure ?? '') === true;
  return (
    toolNamed(name) !== undefined && hookGroups(file).some((other) => other.event === event && namesSuccessor(other))
  );
}

function missesOf({ event }: HookGroup, text: string, { project }: AgentFile): (Miss | undefined)[] {
  const isAboutTools = isToolEvent(event);
  // FileChanged also reads its matcher as a list of files to watch.
  if (!isAboutTools && (!matcherSubject(event) || event === 'FileChanged')) return [];
  const matcher = parseMatcher(text);
  if (matcher.kind === 'names') {
    return matcher.names.map((part) =>
      isAboutTools ? missOfTool(part, matcher.names, project) : missOfSubject(part, event, project),
    );
  }
  if (matcher.kind === 'regex') return isAboutTools ? [missOfToolRegex(matcher.regex, text, project)] : [];
  if (matcher.kind === 'all') return [];
  const part = span(0, text.length);
  if (/^\*+$/.test(text)) return [{ part, reason: 'it is not a valid regular expression', cure: '*' }];
  const isAboutArguments = isAboutTools && /\*\.|\*\/|^\w+\(.*\)$/.test(text);
  return [{ part, reason: isAboutArguments ? USE_IF : 'it is not a valid regular expression' }];
}

export const deadMatcher: Rule = {
  id: 'dead-matcher',
  severity: 'warning',
  summary: "A hook's matcher, or a name in it, never matches.",
  reason:
    'A matcher of letters, digits, `_`, `-`, spaces, `,` and `|` is a list of exact, case-sensitive names. Anything else ' +
    'is a JavaScript regular expression. On tool events it sees the tool name alone, so permission rules and file ' +
    'patterns belong in the `if` of a handler.',
  evidence: OBSERVED,
  kinds: HOOK_KINDS,
  examples: { wrong: withHook('PreToolUse', { matcher: 'bash' }), right: withHook('PreToolUse', { matcher: 'Bash' }) },
  check(file, report) {
    for (const group of hookGroups(file)) {
      const node = group.matcher;
      if (!node) continue;
      const misses = missesOf(group, node.value, file);
      const handlers = misses.every(Boolean) ? nodeAt(group.node, 'hooks') : undefined;
      for (const miss of misses) {
        if (!miss) continue;
        const { part, reason, cure, severity } = miss;
        report({
          range: rangeInString(file.text, node, part.start, part.end),
          severity: isSucceeded(file, group, miss, node.value.slice(part.start, part.end)) ? 'info' : severity,
          message: `Claude Code never runs these hooks for ${quote(node.value.slice(part.start, part.end))}: ${reason}.`,
          disables: handlers && span(handlers.start, handlers.end),
          fixes: cure ? [stringFix(file, node, part, cure)] : ruleAsCondition(file, group),
        });
      }
    }
  },
};
