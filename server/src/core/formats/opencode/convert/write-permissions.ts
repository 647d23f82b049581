// From the model's rules, in which the strictest wins, to a list in which the last match does.
import type { Permission as NeutralRule, Pattern, Setup } from '../../../convert/model';
import type { Output } from '../../../convert/output';
import { writePermissions } from '../../../convert/permissions';
import { slug } from '../../../convert/skills';
import { isMcp } from '../../../convert/tools';
import { mayShareText } from '../../../convert/wildcards';
import { addTo } from '../../../groups';
import { quote } from '../../../words';
import { staysOwn } from '../../shared/convert/writing';
import { type Action, effective, type Permission } from '../permissions';
import { commandWildcards, pathWildcards, type Wildcards } from './patterns';
import { ASKED_ELSEWHERE, KEYS, mcpKey } from './vocabulary';

/** OpenCode replaces these in a configuration's text before it parses it. */
export const SUBSTITUTION = /\{(?:env|file):/;

function wildcardsOf(out: Output, pattern: Pattern | undefined): Wildcards {
  if (pattern?.type === 'command') return commandWildcards(pattern);
  if (pattern?.type === 'path') return pathWildcards(pattern.glob);
  if (pattern?.type !== 'name') return { texts: ['*'], matchesMore: pattern !== undefined };
  const isConverted = out.source.itemNamed('skill', pattern.name) ?? out.source.itemNamed('subagent', pattern.name);
  const builtIn = { explore: 'explore', 'general-purpose': 'general' }[pattern.name.toLowerCase()];
  const names = [pattern.name, isConverted ? slug(pattern.name) : builtIn];
  return { texts: [...new Set(names)].filter((name) => typeof name === 'string'), matchesMore: false };
}

/** Outside the project a file tool sees `../…`, and `external_directory` sees only the file's folder. */
function outsideGuards(key: string, { base, glob }: Pattern & { type: 'path' }, action: Action): Permission[] {
  const { texts } = pathWildcards(glob.startsWith('**') ? glob : `**/${glob}`);
  const folder = /^[^*?[{]*\//.exec(glob)?.[0];
  const byFolder = folder
    ? [{ tool: 'external_directory', pattern: `${base === 'home' ? '~' : ''}/${folder}*`, action }]
    : [];
  const outer = glob.startsWith('**') ? texts : texts.filter((text) => text.startsWith('*'));
  return [...outer.map((text) => ({ tool: key, pattern: /^\*+$/.test(text) ? '../*' : text, action })), ...byFolder];
}

function translate(out: Output, rule: NeutralRule): Permission[] | undefined {
  const { tool, pattern, decision: action, name } = rule;
  const isAllow = action === 'allow';
  if (isMcp(tool)) {
    const servers = tool.server.includes('*')
      ? out.source.setup.mcpServers.map((each) => each.name).filter((each) => mayShareText(tool.server, each))
      : [tool.server];
    if (tool.server.includes('*') && !isAllow)
      out.lose(
        'unenforced',
        undefined,
        `In OpenCode ${quote(name)} covers only the servers that are converted with it.`,
      );
    return servers.map((server) => ({ tool: mcpKey({ ...tool, server }) as string, pattern: '*', action }));
  }
  if (typeof tool !== 'string') return undefined;
  const key = pattern?.type === 'path' && (tool === 'grep' || tool === 'glob') ? 'read' : KEYS[tool];
  if (pattern?.type === 'domain' && !isAllow) return out.drop('it has no rules by domain');
  if (key === 'read' && pattern && !isAllow) {
    out.lose(
      'unenforced',
      undefined,
      `In OpenCode ${quote(name)} holds for the read tool, but grep or an allowed command can still print these files.`,
    );
  }
  if (pattern?.type === 'path' && pattern.base !== 'project') {
    if (isAllow) return out.drop('it asks about every path outside the project');
    out.lose(
      'narrowed',
      undefined,
      `In OpenCode ${quote(name)} also covers the folder around it, and the same names elsewhere.`,
    );
    return outsideGuards(key, pattern, action);
  }
  const { texts, matchesMore } = wildcardsOf(out, pattern);
  if (texts.some((text) => SUBSTITUTION.test(text))) return out.drop('it would fill in a part of the rule');
  const why =
    pattern?.type === 'domain'
      ? 'OpenCode has no rules by domain, so it would fetch from any'
      : 'OpenCode would match more with it: its "*" and "?" stand for any text, "/" included';
  if (matchesMore && isAllow) out.widen(undefined, why);
  else if (matchesMore)
    out.lose('narrowed', undefined, `In OpenCode ${quote(name)} matches more, because "*" also matches "/".`);
  return texts.map((text) => ({ tool: key, pattern: text, action }));
}

/** An allowed `echo *` would write any file by a redirect, which other runtimes judge as an edit. */
function redirectGuard(out: Output, allowed: Permission[], guards: Permission[]): Permission[] {
  const open = allowed.filter(({ tool, pattern }) => tool === 'bash' && pattern.includes('*'));
  const isFree = open.some(({ pattern }) => pattern === '*') && !guards.some(({ tool }) => tool === 'edit');
  if (open.length === 0 || isFree || out.isSameRuntime) return [];
  const origin = out.source.setup.permissions.find(
    ({ tool, decision }) => tool === 'shell' && decision === 'allow',
  )?.origin;
  out.lose(
    'narrowed',
    origin,
    'OpenCode would let an allowed command redirect into any file, so a command with ">" is not allowed outright.',
  );
  return [
    { tool: 'bash', pattern: '*>*', action: out.source.setup.modes[0]?.mode === 'deny-unlisted' ? 'deny' : 'ask' },
  ];
}

/** The rules in the order that gives the model's result: allow, ask, deny. */
export function translateRules(out: Output, rules: readonly NeutralRule[]): Permission[] {
  const result = writePermissions(out, rules, (rule) => (staysOwn(out, rule) ? [] : translate(out, rule)));
  const [allow, guards] = [result.allow.flat(), [...result.ask.flat(), ...result.deny.flat()]];
  return effective([...allow, ...redirectGuard(out, allow, guards), ...guards]);
}

export interface Defaults {
  /** For what no rule matches. */
  first: Permission[];
  /** What the mode forbids whatever the rules say. */
  last: Permission[];
}

/** OpenCode allows what no rule matches, so the source's own default has to be spelt out. */
export function defaultsFor(out: Output, setup: Setup, servers: readonly string[]): Defaults {
  const [mode = out.isSameRuntime ? 'allow-all' : 'ask'] = out.each(setup.modes, (item) =>
    staysOwn(out, item) ? 'allow-all' : item.mode,
  );
  if (mode === 'allow-all') return { first: [], last: [] };
  const action: Action = mode === 'deny-unlisted' ? 'deny' : 'ask';
  const hasRules = setup.permissions.length + setup.modes.length > 0;
  if (!hasRules)
    out.note(
      'OpenCode runs commands and edits files without asking, unless "permission" in opencode.json says otherwise.',
    );
  else if (!out.isSameRuntime) {
    out.lose(
      'approximated',
      (setup.modes[0] ?? setup.permissions[0])?.origin,
      `OpenCode allows what no rule matches, so it is set to ${action} for commands, edits, the web and MCP tools; that includes commands that only read.`,
    );
  }
  const builtIn = hasRules ? ASKED_ELSEWHERE.filter((tool) => tool !== 'edit' || mode !== 'accept-edits') : [];
  const keys = [...builtIn, ...servers.flatMap((server) => mcpKey({ server, tool: '*' }) ?? [])];
  return {
    first: keys.map((tool) => ({ tool, pattern: '*', action })),
    last: mode === 'plan' ? [{ tool: 'edit', pattern: '*', action: 'deny' }] : [],
  };
}

/** Ordered rules as the value of `permission`. */
export function permissionValue(rules: readonly Permission[]): Record<string, Action | Record<string, Action>> {
  const byTool = new Map<string, Permission[]>();
  for (const rule of effective(rules)) addTo(byTool, rule.tool, rule);
  return Object.fromEntries(
    [...byTool].map(([tool, own]) => {
      const [only] = own;
      return [
        tool,
        own.length === 1 && only?.pattern === '*'
          ? only.action
          : Object.fromEntries(own.map(({ pattern, action }) => [pattern, action])),
      ];
    }),
  );
}
