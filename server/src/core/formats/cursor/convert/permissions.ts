// The rules of Cursor's CLI. Its editor has a system of its own, with allowlists only.
import type { Keys } from '../../../convert/keys';
import type { Decision, Pattern, Permission, ToolUse } from '../../../convert/model';
import type { Output } from '../../../convert/output';
import { writePermissions } from '../../../convert/permissions';
import type { Source } from '../../../convert/source';
import { isMcp } from '../../../convert/tools';
import type { AgentFile } from '../../../project/agent-file';
import { stringsOf } from '../../../syntax/tree';
import { quote } from '../../../words';
import { staysOwn } from '../../shared/convert/writing';

export const CLI_CONFIG = '.cursor/cli.json';

function commandOf(content: string): Pattern | undefined {
  if (content === '*') return undefined;
  const text = content.replace(/^([^\s:]+):\*$/, '$1');
  const hasArguments = /^[^\s:]+:/.test(text);
  const line = hasArguments ? text.replace(':', ' ') : text;
  if (/^[^*]+ \*$/.test(line)) return { type: 'command', match: 'prefix', text: line.slice(0, -2) };
  if (line.includes('*')) return { type: 'command', match: 'wildcard', text: line };
  return { type: 'command', match: hasArguments ? 'exact' : 'prefix', text: line };
}

function pathOf(glob: string): Pattern {
  if (glob.startsWith('/')) return { type: 'path', base: 'root', glob: glob.slice(1) };
  if (glob.startsWith('~/')) return { type: 'path', base: 'home', glob: glob.slice(2) };
  return { type: 'path', base: 'project', glob: glob.replace(/^\.\//, '') };
}

function parseUse(rule: string): ToolUse {
  const [, name, content = ''] = /^(\w+)\((.+)\)$/s.exec(rule) ?? [];
  if (name === 'Shell') return { tool: 'shell', pattern: commandOf(content) };
  if (name === 'Read' || name === 'Write') return { tool: name === 'Read' ? 'read' : 'edit', pattern: pathOf(content) };
  if (name === 'WebFetch')
    return { tool: 'web-fetch', pattern: content === '*' ? undefined : { type: 'domain', host: content } };
  const [server = '', tool = '*'] = content.split(':');
  return { tool: name === 'Mcp' ? { server, tool } : { foreign: rule } };
}

function readList(
  source: Source,
  keys: Keys,
  key: string,
  decision: Decision,
  wrap = (text: string): string => text,
): void {
  for (const { value, start } of stringsOf(keys.take(key, (node) => node)?.value)) {
    source.add({
      type: 'permission',
      name: value,
      origin: { path: keys.path, offset: start },
      decision,
      ...parseUse(wrap(value)),
    });
  }
}

/** `.cursorignore` hides files from the agent's file tools. */
function readIgnored(source: Source, { path, text, place }: AgentFile): void {
  const folder = source.relative(place.root);
  for (const { 0: line, index } of text.matchAll(/[^\s\uFEFF].*/g)) {
    const [name, origin] = [line.trimEnd(), { path, offset: index }];
    if (name.startsWith('!')) source.lose('narrowed', origin, `The exception ${quote(name)} is not converted.`);
    if (/^[#!]/.test(name)) continue;
    const bare = name.replace(/\/$/, '');
    const glob = (folder && `${folder}/`) + (bare.includes('/') ? bare.replace(/^\//, '') : `**/${bare}`);
    for (const tool of ['read', 'edit'] as const) {
      source.add({
        type: 'permission',
        name,
        origin,
        decision: 'deny',
        tool,
        pattern: { type: 'path', base: 'project', glob },
      });
    }
  }
}

export function readPermissions(source: Source): void {
  for (const file of source.files('cursor/cli')) {
    const keys = source.keys(file).map('permissions');
    readList(source, keys, 'allow', 'allow');
    readList(source, keys, 'deny', 'deny');
  }
  for (const file of source.files('cursor/permissions')) {
    const keys = source.keys(file);
    readList(source, keys, 'terminalAllowlist', 'allow', (text) => `Shell(${text})`);
    readList(source, keys, 'mcpAllowlist', 'allow', (text) => (text.includes(':') ? `Mcp(${text})` : text));
  }
  for (const file of source.files('cursor/ignore')) readIgnored(source, file);
}

function spellCommand(
  out: Output,
  { match, text }: Pattern & { type: 'command' },
  isAllow: boolean,
): string[] | undefined {
  const [, word = '', rest] = /^(\S+)(?: (.*))?$/s.exec(text) ?? [];
  if (!/^[^*:()]+$/.test(word)) return out.drop("its rules start with a command's whole name");
  if (isAllow && (match === 'wildcard' ? /[?[{]/ : /[*?[{]/).test(text))
    out.widen(undefined, 'Cursor would read it as a glob');
  if (rest !== undefined)
    return match === 'prefix' ? [`Shell(${word}:${rest})`, `Shell(${word}:${rest} *)`] : [`Shell(${word}:${rest})`];
  if (match === 'exact' && isAllow) out.widen(undefined, 'Cursor would allow the command with any arguments');
  else if (match === 'exact') out.lose('narrowed', undefined, `Cursor refuses ${quote(word)} with any arguments.`);
  return [`Shell(${word})`];
}

function spellRule(out: Output, { tool, pattern, decision }: Permission): string[] | undefined {
  if (isMcp(tool)) return [`Mcp(${tool.server}:${tool.tool})`];
  if (typeof tool !== 'string') return undefined;
  if (tool === 'shell')
    return pattern?.type === 'command' ? spellCommand(out, pattern, decision === 'allow') : ['Shell(*)'];
  if (tool === 'web-fetch') return [`WebFetch(${pattern?.type === 'domain' ? pattern.host : '*'})`];
  const reads = tool === 'read' || (pattern !== undefined && (tool === 'grep' || tool === 'glob'));
  if (!reads && tool !== 'write' && tool !== 'edit') return undefined;
  const name = reads ? 'Read' : 'Write';
  if (pattern?.type !== 'path') return decision === 'allow' ? [`${name}(**)`] : [`${name}(**)`, `${name}(/**)`];
  const path = { project: '', home: '~/', root: '/' }[pattern.base] + pattern.glob;
  const mayBeFolder = !/\*\*$|[^/]\.\w+$/.test(path);
  return mayBeFolder ? [`${name}(${path})`, `${name}(${path}/**)`] : [`${name}(${path})`];
}

export function writeRules(out: Output, rules: readonly Permission[]): void {
  const { allow, deny } = writePermissions(out, rules, (rule) => {
    if (staysOwn(out, rule)) return [];
    return rule.decision === 'ask'
      ? out.drop('it has no ask list, and asks about whatever is not allowed')
      : spellRule(out, rule);
  });
  for (const spelt of allow) out.add(CLI_CONFIG, ['permissions', 'allow'], ...spelt);
  for (const spelt of deny) out.add(CLI_CONFIG, ['permissions', 'deny'], ...spelt);
  if (allow.flat().length + deny.flat().length === 0) return;
  const guard = rules.find(({ decision }) => decision === 'deny');
  if (guard) {
    const advice = 'There, .cursorignore hides files, and any other deny needs a hook.';
    out.lose('unenforced', guard.origin, `Only Cursor's CLI enforces deny rules; its editor has none. ${advice}`);
  } else out.note(`Only Cursor's CLI reads ${CLI_CONFIG}; the editor has an allowlist of its own.`);
}
