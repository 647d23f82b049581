import type { Assistant, Completion, Hover } from '../../../features/assistant';
import { type Cursor, cursorAt } from '../../../features/cursor';
import { inlineCode } from '../../../features/markup';
import { completePath } from '../../../features/path-completion';
import type { AgentFile } from '../../../project/agent-file';
import type { NameReference, Reference, SymbolKind } from '../../../project/symbols';
import { visibleNames } from '../../../project/visible-names';
import { rangeInString, type StringNode } from '../../../syntax/tree';
import { type Range, span, touches } from '../../../text';
import { knownToolNames, mcpServerInToolName, toolNamed } from '../tools';
import { pluginRootFor, projectRootFor, scriptReference, scriptsIn, shellLines } from './commands';
import { ignoresMatcher, isToolEvent, matcherSubject } from './events';
import { HOOK_KINDS, type HookGroup, hookGroups, hooksIn, stringNode } from './hooks';
import { matchedBy, parseMatcher } from './matcher';
import { hookVariables, whyUnset } from './variables';

function nameReference(file: AgentFile, node: StringNode, part: Range, symbols: SymbolKind[]): NameReference {
  const range = rangeInString(file.text, node, part.start, part.end);
  const name = node.value.slice(part.start, part.end);
  return { type: 'name', range, name, symbols, mayBeExternal: true };
}

function serverReferences(file: AgentFile, node: StringNode | undefined): NameReference[] {
  if (!node) return [];
  return [...node.value.matchAll(/(?<=mcp__)[\w-]+?(?=__)/g)].map(({ 0: name, index }) =>
    nameReference(file, node, span(index, index + name.length), ['mcp-server']),
  );
}

function matcherReferences(file: AgentFile, { event, matcher: node }: HookGroup): NameReference[] {
  if (!node || isToolEvent(event)) return serverReferences(file, node);
  const symbols = matcherSubject(event)?.['x-symbols'];
  const matcher = parseMatcher(node.value);
  return symbols && matcher.kind === 'names'
    ? matcher.names.map((part) => nameReference(file, node, part, symbols))
    : [];
}

function references(file: AgentFile): Reference[] {
  const scripts = file.derive(scriptsIn).flatMap((script) => scriptReference(file, script));
  const servers = hooksIn(file).flatMap(({ node, type }) => {
    const server = type === 'mcp_tool' ? stringNode(node, 'server') : undefined;
    const called = server ? [nameReference(file, server, span(0, server.value.length), ['mcp-server'])] : [];
    return [...called, ...serverReferences(file, stringNode(node, 'if'))];
  });
  return [...scripts, ...servers, ...hookGroups(file).flatMap((group) => matcherReferences(file, group))];
}

function explainMatcher(file: AgentFile, event: string, text: string): string | undefined {
  if (ignoresMatcher(event)) return `${event} ignores the matcher: these hooks run every time.`;
  const matcher = parseMatcher(text);
  const subject = matcherSubject(event);
  if (!isToolEvent(event) && !subject) return undefined;
  if (matcher.kind === 'all') return `Matches ${subject ? `every ${event} event` : 'every tool, MCP tools included'}.`;
  if (matcher.kind === 'invalid') return 'Matches nothing: it is not a valid regular expression.';
  const form =
    matcher.kind === 'names' ? 'Exact names, compared with' : 'A regular expression, searched for anywhere in';
  const own =
    matcher.kind === 'names' ? matcher.names.map(({ name }) => name).filter((name) => name.startsWith('mcp__')) : [];
  const servers = visibleNames(file, ['mcp-server']).map((name) => `mcp__${mcpServerInToolName(name)}__…`);
  const candidates = subject
    ? [...((subject.examples ?? []) as string[]), ...visibleNames(file, subject['x-symbols'] ?? [])]
    : [...knownToolNames(file.project), ...servers, ...own.filter((name) => /^mcp__.+__./.test(name))];
  const found = matchedBy(matcher, candidates);
  const verdict = !found
    ? 'It is too slow to try out here.'
    : found.length > 0
      ? `Matches ${found.map(inlineCode).join(', ')}.`
      : `It matches none of the ${subject ? 'values' : 'tools'} known here.`;
  return `${form} ${subject?.description ?? 'the tool name'}.\n\n${verdict}`;
}

function hover(file: AgentFile, offset: number): Hover | undefined {
  const group = hookGroups(file).find(({ matcher }) => matcher && touches(matcher, offset));
  if (group?.matcher) {
    const markdown = explainMatcher(file, group.event, group.matcher.value);
    return markdown ? { range: span(group.matcher.start, group.matcher.end), markdown } : undefined;
  }
  const line = file.derive(shellLines).find(({ node }) => touches(node, offset));
  for (const variable of line?.script.variables ?? []) {
    const range = rangeInString(file.text, line?.node as StringNode, variable.range.start, variable.range.end);
    const meaning = touches(range, offset) && hookVariables().get(variable.name);
    if (meaning) return { range, markdown: `${inlineCode(variable.name)}: ${meaning}` };
  }
  return undefined;
}

function completeMatcher(file: AgentFile, event: string, { before, after }: Cursor, offset: number): Completion[] {
  const typed = /[\w-]*$/.exec(before.slice(-200))?.[0] ?? '';
  const range = span(offset - typed.length, offset + (/^[\w-]*/.exec(after)?.[0].length ?? 0));
  const present = new Set(
    `${before.slice(0, before.length - typed.length)}|${after.replace(/^[\w-]*/, '')}`.split(/[^\w-]+/),
  );
  const subject = matcherSubject(event);
  const offered: Omit<Completion, 'range'>[] = isToolEvent(event)
    ? [
        ...knownToolNames(file.project).map((label) => ({
          label,
          kind: 'tool' as const,
          documentation: toolNamed(label)?.description,
        })),
        ...visibleNames(file, ['mcp-server']).map((name) => ({
          label: `mcp__${mcpServerInToolName(name)}__.*`,
          kind: 'tool' as const,
          detail: 'every tool of this server',
        })),
      ]
    : [
        ...(subject?.examples ?? []).map((value, index) => ({
          label: String(value),
          kind: 'value' as const,
          documentation: subject?.enumDescriptions?.[index],
        })),
        ...visibleNames(file, subject?.['x-symbols'] ?? []).map((label) => ({ label, kind: 'name' as const })),
      ];
  return offered.filter(({ label }) => !present.has(label)).map((item) => ({ ...item, range }));
}

function completeCommand(file: AgentFile, event: string, { before, after }: Cursor, offset: number): Completion[] {
  const tail = before.slice(-500);
  const [, anchor, typed] = /\$\{?(CLAUDE_PROJECT_DIR|CLAUDE_PLUGIN_ROOT)\}?"?\/([\w./@-]*)$/.exec(tail) ?? [];
  if (typed !== undefined) {
    const base = anchor === 'CLAUDE_PROJECT_DIR' ? projectRootFor(file) : pluginRootFor(file);
    const end = offset + (/^[\w.@-]*/.exec(after)?.[0].length ?? 0);
    return base ? completePath(file.project, { base, typed, offset, end }) : [];
  }
  const name = /\$\{?(\w*)$/.exec(tail)?.[1];
  if (name === undefined) return [];
  const range = span(offset - name.length, offset + (/^\w*/.exec(after)?.[0].length ?? 0));
  return [...hookVariables()]
    .filter(([label]) => !whyUnset(label, event, file))
    .map(([label, documentation]) => ({ label, kind: 'variable', range, documentation }));
}

function complete(file: AgentFile, offset: number): Completion[] {
  const cursor = cursorAt(file, offset);
  const [top, event, , key, , field] = cursor?.path ?? [];
  if (cursor?.on !== 'value' || top !== 'hooks' || typeof event !== 'string') return [];
  if (key === 'hooks' && (field === 'command' || field === 'args')) return completeCommand(file, event, cursor, offset);
  if (key !== 'matcher') return [];
  const items = completeMatcher(file, event, cursor, offset);
  const needsQuotes = file.data.syntax === 'json' && !cursor.isQuoted;
  return needsQuotes ? items.map((item) => ({ ...item, insert: JSON.stringify(item.label) })) : items;
}

export const hooksAssistant: Assistant = { kinds: HOOK_KINDS, references, hover, complete };
