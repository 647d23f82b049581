import type { Decision, McpTool, Pattern, Permission, Setup } from '../../../convert/model';
import type { Output } from '../../../convert/output';
import { writePermissions } from '../../../convert/permissions';
import { isMcp } from '../../../convert/tools';
import { LiteralIndex } from '../../../literal-index';
import { parseShell } from '../../../syntax/shell';
import { quote } from '../../../words';
import { CONFIG } from '../settings';
import type { ServerTable } from './servers';
import { DECISIONS, inToolName } from './vocabulary';
import { type PathAccess, SANDBOXES, writeSandbox } from './write-sandbox';

export const RULES = '.codex/rules/converted.rules';

type PathPattern = Extract<Pattern, { type: 'path' }>;

/** What one rule becomes. `apply` runs only for a rule that goes through. */
type Effect = { line: string } | PathAccess | { apply(): void } | { isReadOnly: true };

/** Undefined unless the text is one plain command. */
function wordsOf(text: string): string[] | undefined {
  const { commands, constructs, problems } = parseShell(text);
  const [command, second] = commands;
  if (
    !command ||
    second ||
    constructs.length + problems.length + command.redirects.length + command.assignments.length > 0
  )
    return undefined;
  return command.words.every(({ isLiteral, hasGlob }) => isLiteral && !hasGlob)
    ? command.words.map(({ value }) => value)
    : undefined;
}

/** A guard that is no plain prefix becomes the longest one that covers it. */
function guardedWords(out: Output, text: string, match: string): string[] | undefined {
  const whole = wordsOf(text);
  const words = whole ?? wordsOf(/^(?:[\w@%+=:,./-]+ +)+/.exec(text)?.[0] ?? '');
  if (words && (!whole || match !== 'prefix')) {
    out.lose(
      'narrowed',
      undefined,
      `Codex has only prefixes, so this rule covers every command that starts with ${quote(words.join(' '))}.`,
    );
  }
  const program = words ? undefined : /^([\w.-]+)\*$/.exec(text)?.[1];
  if (program)
    out.lose(
      'unenforced',
      undefined,
      `Codex has no wildcards, so this rule covers only the program ${quote(program)}.`,
    );
  return program ? [program] : words;
}

function commandRule(
  out: Output,
  decision: Decision,
  { text, match }: Extract<Pattern, { type: 'command' }>,
): Effect | undefined {
  const allowedWords = (): string[] | undefined => (match === 'wildcard' ? undefined : wordsOf(text));
  const words = decision === 'allow' ? allowedWords() : guardedWords(out, text, match);
  if (!words) return out.drop('its rules match only the first, literal words of one command');
  if (decision === 'allow' && !out.isSameRuntime) {
    out.widen(undefined, 'Codex would run the command outside its sandbox');
    if (match === 'exact') out.widen(undefined, 'it would also allow any further arguments');
  }
  return {
    line: `prefix_rule(pattern = [${words.map((word) => JSON.stringify(word)).join(', ')}], decision = "${DECISIONS[decision]}")`,
  };
}

/** Says whether a path lies in one that the rules keep from being read. */
function hiddenBy(rules: readonly Permission[]): (pattern: PathPattern) => boolean {
  const keyOf = ({ base, glob }: PathPattern): string => `\n${base}/${glob}/`;
  const hiding = new LiteralIndex<{ base: string; text: string }>();
  for (const { decision, tool, pattern } of rules) {
    if (decision === 'allow' || tool !== 'read' || pattern?.type !== 'path') continue;
    const glob = pattern.glob.replace(/\/\*\*$/, '');
    const text = glob.startsWith('**/') ? `${glob.slice(2)}/` : keyOf({ ...pattern, glob });
    hiding.add({ base: pattern.base, text }, [text]);
  }
  return (pattern) =>
    hiding
      .candidatesFor(keyOf(pattern))
      .some(({ base, text }) => base === pattern.base && keyOf(pattern).includes(text));
}

function pathRule(out: Output, rule: Permission, { base, glob }: PathPattern, isHidden: boolean): Effect | undefined {
  const path = glob.replace(/(?:^|\/)\*\*$/, '');
  const isGlob = /[*?[{]/.test(path);
  const isRead = rule.tool !== 'edit' && rule.tool !== 'write';
  if (rule.decision === 'ask') out.lose('narrowed', undefined, 'Codex cannot ask about a path, so it refuses instead.');
  if (isRead)
    out.lose(
      'narrowed',
      undefined,
      'In Codex this path can be neither read nor written, by any command in the sandbox.',
    );
  else {
    // The more specific entry wins, so making the path read-only would reopen what another entry hides.
    if (isHidden) return { apply() {} };
    if (path === '' && base === 'project') return { isReadOnly: true };
    const atRoot = path.replace(/^\*\*\//, '');
    if (isGlob && base === 'project' && !/[*?[{]/.test(atRoot)) {
      out.lose(
        'unenforced',
        undefined,
        `Codex makes ${quote(atRoot)} read-only at the project's root, but not further down.`,
      );
      return { path: [':workspace_roots', atRoot], access: 'read' };
    }
    if (isGlob) return out.drop('it makes only whole files and folders read-only, and no globs');
  }
  const key = isGlob ? glob : path;
  const at = base === 'project' ? [':workspace_roots', key || '.'] : [`${base === 'home' ? '~' : ''}/${key}`];
  return { path: at, access: isRead ? 'deny' : 'read' };
}

function serverRule(
  out: Output,
  decision: Decision,
  { server, tool }: McpTool,
  servers: Map<string, ServerTable>,
): Effect | undefined {
  const table = servers.get(inToolName(server));
  if (!table) return out.drop("it keeps such a rule in the server's own entry, and this setup defines none");
  if (tool !== '*' && tool.includes('*')) return out.drop('it has no wildcards for tools');
  const mode = decision === 'allow' ? 'approve' : 'prompt';
  return {
    apply() {
      if (decision === 'deny' && tool === '*') table.enabled = false;
      else if (decision === 'deny') (table.disabled_tools ??= []).push(tool);
      else if (tool === '*') Object.assign(table, { default_tools_approval_mode: mode, tools: undefined });
      else (table.tools ??= Object.create(null))[tool] = { approval_mode: mode };
    },
  };
}

function toolRule(out: Output, { tool, decision }: Permission): Effect | undefined {
  if (decision === 'ask' && tool !== 'web-search' && tool !== 'web-fetch' && tool !== 'edit' && tool !== 'write')
    return undefined;
  if (tool === 'edit' || tool === 'write') {
    out.lose(
      decision === 'deny' ? 'unenforced' : 'approximated',
      undefined,
      'In Codex this becomes a read-only sandbox, which a call leaves only if you approve.',
    );
    return { isReadOnly: true };
  }
  if (tool === 'web-fetch' || tool === 'web-search') {
    if (tool === 'web-fetch' || decision === 'ask')
      out.lose('narrowed', undefined, "Codex's one web tool cannot ask and also opens pages, so it is switched off.");
    out.set(CONFIG, ['web_search'], 'disabled');
  } else if (tool === 'shell') {
    out.lose('narrowed', undefined, 'Without its shell, Codex can neither read nor search files.');
    out.set(CONFIG, ['features', 'shell_tool'], false);
  } else if (tool === 'agent') out.set(CONFIG, ['features', 'multi_agent'], false);
  else return undefined;
  return { apply() {} };
}

function translate(
  out: Output,
  rule: Permission,
  isHidden: (pattern: PathPattern) => boolean,
  servers: Map<string, ServerTable>,
): Effect | undefined {
  const { tool, pattern, decision } = rule;
  if (isMcp(tool)) return serverRule(out, decision, tool, servers);
  if (pattern?.type === 'command') return commandRule(out, decision, pattern);
  if (decision === 'allow') return out.drop('its sandbox decides such calls');
  if (pattern?.type === 'path') return pathRule(out, rule, pattern, isHidden(pattern));
  return pattern ? undefined : toolRule(out, rule);
}

/** Rules for MCP tools go into `servers`, which the caller writes afterwards. */
export function writeGuards(out: Output, { permissions, modes }: Setup, servers: Map<string, ServerTable>): void {
  if (out.isSameRuntime && out.isInPlace) {
    out.each([...permissions, ...modes], (item) => out.leftInPlace(item));
    return;
  }
  const isHidden = hiddenBy(permissions);
  const tables = new Map([...servers].map(([name, table]) => [inToolName(name), table]));
  const { allow, ask, deny } = writePermissions(out, permissions, (rule) => translate(out, rule, isHidden, tables));
  for (const effect of [...allow, ...ask, ...deny]) if ('apply' in effect) effect.apply();
  for (const table of servers.values()) table.disabled_tools &&= [...new Set(table.disabled_tools)];
  const effects = [...deny, ...ask, ...allow];
  const lines = [...new Set(effects.flatMap((effect) => ('line' in effect ? effect.line : [])))];
  if (lines.length > 0) out.file(RULES, `${lines.join('\n')}\n`);
  const guard = permissions.find(
    (rule) => rule.decision !== 'allow' && rule.pattern?.type === 'command' && out.enforces(rule),
  );
  if (guard) {
    out.lose(
      'unenforced',
      guard.origin,
      'Codex matches no rule against a command with a redirection or a VAR=x prefix; such a command runs, inside the sandbox.',
    );
  }
  const [sandbox] = out.each(modes, ({ mode }) => {
    const [name, approval] = SANDBOXES[mode];
    const kind = mode === 'allow-all' || mode === 'deny-unlisted' ? 'narrowed' : 'approximated';
    out.lose(kind, undefined, `In Codex this becomes the ${name} sandbox, inside which commands run unasked.`);
    out.set(CONFIG, ['approval_policy'], approval);
    return name;
  });
  if (modes.length === 0 && permissions[0]) {
    out.lose(
      'approximated',
      permissions[0].origin,
      'Codex does not ask about a command that matches no rule: it runs it in its sandbox.',
    );
  }
  const isReadOnly = effects.some((effect) => 'isReadOnly' in effect);
  writeSandbox(
    out,
    isReadOnly ? 'read-only' : sandbox,
    effects.filter((effect) => 'path' in effect),
  );
}
