import type { Assistant, Hover, Lens, Token } from '../../../features/assistant';
import type { PermissionRule } from '../../../permissions/rule';
import type { AgentFile } from '../../../project/agent-file';
import type { NameReference, SymbolKind } from '../../../project/symbols';
import { type Range, span, touches } from '../../../text';
import { count } from '../../../words';
import { completeRule } from './completion';
import { explainRule, explainTool } from './explain';
import { overlapsIn } from './overlaps';
import { isSubagent, LIST_KINDS, rangeInSite, SETTINGS_KIND, sitesIn } from './sites';

/** The parts of a rule that name something of the project. */
function namedParts({ mcp, pattern, contentRange, text }: PermissionRule): [Range, SymbolKind[]][] {
  if (mcp) return [[mcp.serverRange, ['mcp-server']]];
  if (!contentRange || (pattern.kind !== 'agent' && (pattern.kind !== 'skill' || pattern.isPrefix))) return [];
  const symbols: SymbolKind[] = pattern.kind === 'agent' ? ['subagent'] : ['skill', 'command'];
  const names = text.slice(contentRange.start, contentRange.end).matchAll(/[^\s,/][^,]*/g);
  return [...names].map(({ 0: name, index }) => [
    span(contentRange.start + index, contentRange.start + index + name.trimEnd().length),
    symbols,
  ]);
}

function references(file: AgentFile): NameReference[] {
  if (!/mcp__|(Agent|Task|Skill)\(/.test(file.text)) return [];
  return sitesIn(file).flatMap((site) =>
    namedParts(site.rule).flatMap(([part, symbols]) => {
      const name = site.rule.text.slice(part.start, part.end);
      if (name === '' || name.includes('*')) return [];
      return { type: 'name', range: rangeInSite(file.text, site, part), name, symbols, mayBeExternal: true } as const;
    }),
  );
}

function hover(file: AgentFile, offset: number): Hover | undefined {
  const site = sitesIn(file).find(({ range }) => touches(range, offset));
  if (!site) return undefined;
  const isOnName = touches(rangeInSite(file.text, site, site.rule.nameRange), offset);
  const tool = isOnName || isSubagent(file) ? explainTool(site.rule.name) : undefined;
  const markdown = [isSubagent(file) ? undefined : explainRule(file, site), tool].filter(Boolean).join('\n\n---\n\n');
  return markdown ? { range: site.range, markdown } : undefined;
}

/** What opens a pattern of each kind. */
const LEADS: Record<string, RegExp> = { path: /^(\/\/|~\/|\.\/|\/|!)/, domain: /^\w+:/, parameter: /^\w+:/ };

function partsOf({ text, name, mcp, pattern, contentRange }: PermissionRule): [Range, Token['type']][] {
  const parts: [Range, Token['type']][] = mcp
    ? [
        [span(0, 5), 'keyword'],
        [mcp.serverRange, 'namespace'],
        [span(mcp.serverRange.end + 2, name.length), 'function'],
      ]
    : [[span(0, name.length), 'function']];
  if (!contentRange) return parts;
  const content = text.slice(contentRange.start, contentRange.end);
  const lead = LEADS[pattern.kind];
  let at = contentRange.start + (lead?.exec(content)?.[0].length ?? 0);
  parts.push([span(contentRange.start, at), 'keyword']);
  const literal = pattern.kind === 'agent' || pattern.kind === 'skill' ? 'variable' : 'string';
  // Only stars that are wildcards are coloured as such, so that a literal one stands out.
  const isPrefix = pattern.kind === 'command' && pattern.match === 'prefix';
  const anywhere = pattern.kind === 'agent' ? /$^/g : /(?<!\\)\*+/g;
  const stars = isPrefix || pattern.kind === 'skill' ? /(:|(?<= ))\*$/g : anywhere;
  for (const { 0: star, index } of content.matchAll(stars)) {
    const start = contentRange.start + index;
    parts.push([span(at, start), literal], [span(start, start + star.length), 'operator']);
    at = start + star.length;
  }
  return [...parts, [span(at, contentRange.end), literal]];
}

function tokens(file: AgentFile): Token[] {
  return sitesIn(file).flatMap((site) =>
    site.rule.text.includes('\n')
      ? []
      : partsOf(site.rule)
          .filter(([{ start, end }]) => start < end)
          .map(([part, type]) => ({ range: rangeInSite(file.text, site, part), type })),
  );
}

function lenses(file: AgentFile): Lens[] {
  const range = file.kind.id === SETTINGS_KIND ? file.entry('permissions')?.keyRange : undefined;
  if (!range) return [];
  const lens = (title: string, id: string): Lens => ({ range, title, command: { id } });
  const idle = [...file.derive(overlapsIn).values()].filter(({ kind }) => kind !== 'overridden').length;
  return [
    lens('Test a tool call', 'agentwright.testToolCall'),
    lens('Show effective permissions', 'agentwright.showEffectivePermissions'),
    ...(idle > 0 ? [lens(`Tidy ${count(idle, 'redundant rule')}`, 'agentwright.tidyPermissions')] : []),
  ];
}

export const ruleAssistant: Assistant = {
  kinds: LIST_KINDS,
  references,
  complete: completeRule,
  hover,
  tokens,
  lenses,
};
