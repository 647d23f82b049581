// Path rules are case-insensitive gitignore patterns below a base folder.
import type { Ignore } from 'ignore';
import { gitignore } from '../globs';
import { isInside, relative } from '../paths';
import { defaults } from './defaults';
import type { Folders, PlacedRule, Policy, RuleSource } from './policy';
import type { PathPattern, RuleList } from './rule';

/** The folders below which a pattern applies. */
export function basesOf(pattern: PathPattern, list: RuleList, source: RuleSource, folders: Folders): string[] {
  if (pattern.anchor === 'root') return ['/'];
  if (pattern.anchor === 'home') return [folders.home];
  if (pattern.anchor === 'settings') return [source.base];
  return list === 'allow' ? [folders.start] : [folders.start, ...folders.extra];
}

/** The gitignore line that Claude Code makes of a pattern. Without its final `/**`, a folder matches itself too. */
export function gitignoreLine({ anchor, glob }: PathPattern, list: RuleList): string {
  const line = glob.replace(/\/{2,}/g, '/').replace(/(?<=.)\/\*\*$/, '');
  const wasAnchored = list === 'allow' && glob.endsWith('/**') && !line.includes('/') && line !== '**';
  return (anchor !== 'start' || wasAnchored) && !line.startsWith('/') ? `/${line}` : line.replace(/^[#!]/, '\\$&');
}

/** On Windows a drive is the first folder below the root, as in `//c/work`. */
function below(base: string, path: string): string | undefined {
  if (base === '/') return path.replace(/^([A-Za-z]):|^\//, '$1');
  return isInside(base, path) ? relative(base, path) : undefined;
}

const compiled = new WeakMap<PathPattern, Ignore>();

function matchesBelow(pattern: PathPattern, list: RuleList, rest: string): boolean {
  if (!compiled.has(pattern)) compiled.set(pattern, gitignore([gitignoreLine(pattern, list)]));
  return (compiled.get(pattern) as Ignore).ignores(rest);
}

/** Negations count only within their own file and list, where the library settles which line has the last word. */
function isReopened(placed: PlacedRule, peers: readonly PlacedRule[], rest: string): boolean {
  const lines = peers.flatMap(({ rule: { pattern, list }, source }) => {
    if (source !== placed.source || pattern.kind !== 'path' || pattern.anchor !== 'start') return [];
    return pattern.isNegated ? `!${pattern.glob.replace(/(?<=.)\/\*\*$/, '')}` : gitignoreLine(pattern, list);
  });
  return !gitignore(lines).ignores(rest);
}

/** The first `Read(path)` or `Edit(path)` rule of a list that covers an absolute path. */
export function findPathRule(
  { rules, folders }: Policy,
  list: RuleList,
  tool: 'Read' | 'Edit',
  path: string,
): PlacedRule | undefined {
  const peers = rules.filter(({ rule }) => rule.list === list && rule.tool === tool && rule.state !== 'skipped');
  const hasNegation = peers.some(({ rule: { pattern } }) => pattern.kind === 'path' && pattern.isNegated);
  return peers.find((placed) => {
    const { pattern } = placed.rule;
    if (pattern.kind !== 'path' || pattern.isNegated) return false;
    return basesOf(pattern, list, placed.source, folders).some((base) => {
      const rest = below(base, path);
      if (!rest || !matchesBelow(pattern, list, rest)) return false;
      return !(hasNegation && pattern.anchor === 'start' && isReopened(placed, peers, rest));
    });
  });
}

export function isInWorkingFolders({ start, extra }: Folders, path: string): boolean {
  return isInside(start, path) || extra.some((folder) => isInside(folder, path));
}

/** Whether a write asks whatever the allow rules say. */
export function isProtected(path: string): boolean {
  const open = (text: string, folder: string): string => text.replaceAll(`/${folder}/`, '/');
  const lower = defaults('unprotectedFolders').reduce(open, `${path.toLowerCase()}/`);
  return (
    defaults('protectedFolders').some((folder) => lower.includes(`/${folder}/`)) ||
    defaults('protectedFiles').some((name) => lower.endsWith(`/${name}/`))
  );
}
