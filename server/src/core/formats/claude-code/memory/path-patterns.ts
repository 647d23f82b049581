// The `paths` key of rules and skills, read and matched as Claude Code does.

import { gitignore } from '../../../globs';
import { isInside, relative } from '../../../paths';
import type { Document } from '../../../syntax/document';
import { writeYaml } from '../../../syntax/frontmatter';
import { type DataNode, isString, itemsOf, nodeAt, rangeInString, type StringNode } from '../../../syntax/tree';
import { lineBreakOf, type Range, span, type TextEdit, textStart } from '../../../text';
import { liveKeys } from '../frontmatter';

export interface PathPattern {
  written: string;
  range: Range;
  /** The string that holds it, perhaps among others, and where it starts in that string's value. */
  node: StringNode;
  index: number;
  /** The gitignore patterns that it stands for: braces are expanded, and a final `/**` is dropped. */
  globs: string[];
}

const MAX_EXPANSIONS = 1000;
/** The time to match grows with the power of the number of wildcards. */
const MAX_WILDCARDS = 8;

export function isTooCostly(glob: string): boolean {
  return glob.length > 1000 || (glob.match(/\*+/g)?.length ?? 0) > MAX_WILDCARDS;
}

/** Unlike a shell, Claude Code trims the choices, accepts a single one and knows no ranges. */
export function expandBraces(pattern: string): string[] {
  const results = new Set([pattern]);
  for (const each of results) {
    const group = results.size < MAX_EXPANSIONS && each.length < 1000 ? /\{([^{}]+)\}/.exec(each) : null;
    if (!group) continue;
    results.delete(each);
    const [before, after] = [each.slice(0, group.index), each.slice(group.index + group[0].length)];
    for (const choice of (group[1] as string).split(',')) results.add(before + choice.trim() + after);
  }
  return [...results];
}

function splitAtCommas(value: string): { index: number; written: string }[] {
  const parts: { index: number; written: string }[] = [];
  let [start, depth] = [0, 0];
  for (let at = 0; at <= value.length; at++) {
    if (value[at] === '{') depth++;
    else if (value[at] === '}') depth--;
    else if (at === value.length || (value[at] === ',' && depth === 0)) {
      const part = value.slice(start, at);
      if (part.trim()) parts.push({ index: at - part.trimStart().length, written: part.trim() });
      start = at + 1;
    }
  }
  return parts;
}

function stringsIn(node: DataNode | undefined): StringNode[] {
  return isString(node) ? [node] : itemsOf(node).flatMap(stringsIn);
}

/** The patterns under `paths`; none if the frontmatter fails. Call it through `document.read`. */
export function pathPatterns(document: Document): PathPattern[] {
  return stringsIn(nodeAt(liveKeys({ document }), 'paths')).flatMap((node) =>
    splitAtCommas(node.value).map(({ index, written }) => ({
      written,
      node,
      index,
      range: rangeInString(document.text, node, index, index + written.length),
      globs: expandBraces(written)
        .map((glob) => glob.replace(/\/\*\*$/, ''))
        .filter(Boolean),
    })),
  );
}

/** The globs that hold a file back until a match is touched; undefined if it loads at start-up. */
export function scopeOf(document: Document): string[] | undefined {
  const globs = document.read(pathPatterns).flatMap((pattern) => pattern.globs);
  return globs.every((glob) => glob === '**') ? undefined : globs;
}

/** Whether some file does not match: `**\/*` waits only until any file is touched. */
export function isNarrowed(document: Document): boolean {
  const globs = document.read(scopeOf);
  return (
    !!globs && (globs.some((glob) => glob.startsWith('!')) || !globs.some((glob) => /^(?:\*\*\/)?\*\*?$/.test(glob)))
  );
}

/** A test for paths that are relative to the folder holding `.claude`. */
export function scopeMatcher(globs: readonly string[]): (path: string) => boolean {
  const patterns = gitignore(globs);
  return (path) => patterns.ignores(path);
}

export function isInScope(globs: readonly string[], root: string, path: string): boolean {
  return path !== root && isInside(root, path) && scopeMatcher(globs)(relative(root, path));
}

/** Gives a file that has no frontmatter these `paths`. */
export function addPaths({ text }: Document, paths: readonly string[]): TextEdit {
  return {
    range: span(textStart(text)),
    text: `---\n${writeYaml({ paths })}---\n\n`.replaceAll('\n', lineBreakOf(text)),
  };
}
