// Whether one rule matches every call that another matches. It says yes only when that is sure.

import { isSameValue } from '../values';
import { leadingWords, matchesCommand, matchesGlob, matchesHost, matchesSkill, namesTool, normalHost } from './match';
import { basesOf, gitignoreLine } from './path-match';
import type { Folders, PlacedRule } from './policy';
import type { CommandPattern, PathPattern, PermissionRule } from './rule';
import { readLine } from './shell/line';

/** Stands for whatever a wildcard matches: only another wildcard matches it. */
const ANYTHING = '\0';

/** An exact rule also approves lines that no wildcard may, so those are never covered. */
function isOrdinary(command: string): boolean {
  const { commands, opaque, grouped } = readLine(command);
  const [only] = commands;
  if (!only || commands.length > 1 || opaque || grouped) return false;
  return only.range.end - only.range.start === command.length && only.redirects.length === 0;
}

function coversCommand(wide: CommandPattern, narrow: CommandPattern): boolean {
  if (wide.match === 'exact') return narrow.match === 'exact' && wide.text === narrow.text;
  const words = leadingWords(narrow);
  const general = narrow.match === 'wildcard' ? narrow.pieces.join(ANYTHING) : narrow.text;
  const samples = words === undefined ? [general] : [words, `${words} ${ANYTHING}`];
  if (!samples.every((sample) => matchesCommand(wide, sample))) return false;
  return narrow.match === 'wildcard' || isOrdinary(narrow.text);
}

function coversSegment(wide: string, narrow: string): boolean {
  if (wide === narrow) return true;
  if (/[?[\\]/.test(wide) || /[[\\]/.test(narrow)) return wide === '*';
  return matchesGlob(wide, narrow.replace(/[*?]/g, ANYTHING));
}

/** A matching folder covers all below it, so `wide` need only match a leading part of `narrow`. */
function coversSegments(wide: string[], narrow: string[]): boolean {
  let reached = [0];
  for (const segment of wide) {
    const from = reached[0];
    if (from === undefined) return false;
    reached =
      segment === '**'
        ? Array.from({ length: narrow.length - from + 1 }, (_, index) => from + index)
        : reached
            .filter((at) => at < narrow.length && narrow[at] !== '**' && coversSegment(segment, narrow[at] as string))
            .map((at) => at + 1);
  }
  return reached.length > 0;
}

function segmentsOf(base: string, pattern: PathPattern, { list }: PermissionRule): string[] {
  const line = gitignoreLine(pattern, list).trimEnd();
  const floats = !line.slice(0, -1).includes('/');
  const literal = base.replace(/[*?[\\]/g, '\\$&');
  // A final `/` or `**` asks for one more level.
  const below = line.replace(/\/$/, '/*').replace(/(?<=^|\/)\*\*$/, '*');
  return `${literal}/${floats && line !== '**' ? '**/' : ''}${below}`.toLowerCase().split('/').filter(Boolean);
}

function coversPath(wide: PlacedRule, narrow: PlacedRule, folders: Folders): boolean {
  const [outer, inner] = [wide, narrow].map(({ rule, source }) => {
    const pattern = rule.pattern as PathPattern;
    // A directory that is added at run time is a base too.
    const bases = basesOf(pattern, rule.list, source, { ...folders, extra: [...folders.extra, `/${ANYTHING}`] });
    return pattern.isNegated ? [] : bases.map((base) => segmentsOf(base, pattern, rule));
  }) as [string[][], string[][]];
  return inner.length > 0 && inner.every((path) => outer.some((each) => coversSegments(each, path)));
}

function coversHost(wide: string, narrow: string): boolean {
  if (wide === '*' || normalHost(wide) === normalHost(narrow)) return true;
  if (narrow === '*' || (narrow.startsWith('*.') && !wide.startsWith('*.'))) return false;
  return matchesHost(wide, narrow.replaceAll('*', ANYTHING));
}

function coversTool(wide: PermissionRule, narrow: PermissionRule): boolean {
  const isServer = narrow.mcp !== undefined && narrow.mcp.tool === undefined && !narrow.tool.includes('*');
  return namesTool(wide, isServer ? `${narrow.tool}__${ANYTHING}` : narrow.tool.replaceAll('*', ANYTHING));
}

/** Both rules are live, and `wide` is in the same list as `narrow` or in a stronger one. */
export function covers(wide: PlacedRule, narrow: PlacedRule, folders: Folders): boolean {
  const [outer, inner] = [wide.rule.pattern, narrow.rule.pattern];
  const isStronger = wide.rule.list !== narrow.rule.list;
  const blocksEdits =
    isStronger && wide.rule.list === 'deny' && wide.rule.tool === 'Read' && narrow.rule.tool === 'Edit';
  if (outer.kind === 'any') {
    // A bare name is one tool, but a path rule also governs Write, Glob, Grep and shell commands.
    if (inner.kind === 'path')
      return (
        isStronger &&
        (blocksEdits || (narrow.rule.tool === 'Read' && coversTool(wide.rule, narrow.rule)) || wide.rule.tool === '*')
      );
    // Beside bare `Bash`, an allow rule for a command makes that command ask when it runs in the background.
    if (inner.kind === 'command' && wide.rule.list === 'allow') return false;
    return blocksEdits || coversTool(wide.rule, narrow.rule);
  }
  if (wide.rule.tool !== narrow.rule.tool && !blocksEdits) return false;
  if (outer.kind === 'command' && inner.kind === 'command') return coversCommand(outer, inner);
  if (outer.kind === 'path' && inner.kind === 'path') return coversPath(wide, narrow, folders);
  if (outer.kind === 'domain' && inner.kind === 'domain') return coversHost(outer.host, inner.host);
  if (outer.kind === 'skill' && inner.kind === 'skill')
    return matchesSkill(outer, inner.name + (inner.isPrefix ? ANYTHING : ''));
  return isSameValue(outer, inner);
}
