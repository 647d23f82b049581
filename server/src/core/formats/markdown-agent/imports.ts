// What a body pulls in. Ranges include the `@` or `!`.
import { dirname, resolve } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { Document } from '../../syntax/document';
import { isInCode, markdownTree } from '../../syntax/markdown';
import { type Range, span } from '../../text';
import { programOf } from './program';

export interface PathImport {
  type: 'file' | 'glob' | 'symbol' | 'lines';
  range: Range;
  /** Without a symbol or line range. */
  path: string;
  symbol?: string;
  lines?: [first: number, last: number];
}

export interface OtherImport {
  type: 'url' | 'provider' | 'command' | 'script';
  range: Range;
  /** The URL, the provider or the code. */
  text: string;
}

export type Import = PathImport | OtherImport;

const CANDIDATE =
  /@(~?[./]\S+)|@(https?:\/\/\S+)|@(git:(?:diff|staged|status)\b|git:log\(\d+\)|tree\b|rg:\S+)|!(`+)|^(`{3,})[^`\n]*\n(?=#!)/gm;

function pathImport(written: string, range: Range): PathImport {
  if (/[*?[]/.test(written)) return { type: 'glob', range, path: written };
  const symbol = /#([A-Za-z_$][\w$]*)$/.exec(written);
  if (symbol) return { type: 'symbol', range, path: written.slice(0, symbol.index), symbol: symbol[1] };
  const lines = /:(\d+)-(\d+)$/.exec(written);
  if (lines)
    return { type: 'lines', range, path: written.slice(0, lines.index), lines: [Number(lines[1]), Number(lines[2])] };
  return { type: 'file', range, path: written };
}

export function isPathImport(found: Import): found is PathImport {
  return 'path' in found;
}

export function findImports(document: Document, bodyStart: number): Import[] {
  const { text } = document;
  const found: Import[] = [];
  let resumeAt = bodyStart;
  for (const { 0: written, 1: path, 2: url, 3: provider, 4: ticks, 5: fence, index } of text.matchAll(CANDIDATE)) {
    if (index < resumeAt) continue;
    const tree = markdownTree(document, bodyStart);
    const range = span(index, index + written.length);
    const closer = ticks ?? fence;
    const opened = fence && tree.resolveInner(index, 1).parent;
    if (opened ? opened.name !== 'FencedCode' || opened.from !== index : isInCode(tree, index)) continue;
    if (path) found.push(pathImport(path, range));
    else if (!closer) found.push({ type: url ? 'url' : 'provider', range, text: url ?? provider ?? '' });
    else {
      const end = text.indexOf(closer, range.end + 1);
      if (end < 0) continue;
      resumeAt = end + closer.length;
      found.push({
        type: fence ? 'script' : 'command',
        range: span(index, resumeAt),
        text: text.slice(range.end, end),
      });
    }
  }
  return found;
}

/** Scripts and providers are mdflow's alone. */
export function importsOf(file: AgentFile): Import[] {
  const all = findImports(file.document, file.data.bodyStart);
  return file.derive(programOf) === 'ma' ? all.filter(({ type }) => type !== 'script' && type !== 'provider') : all;
}

/** Paths start from the importing file. Only ma knows `~`. */
export function targetOf(task: AgentFile, importer: string, path: string): string {
  const base = dirname(importer);
  return task.derive(programOf) === 'mdflow' ? resolve(base, path) : task.project.absolute(path, base);
}

/** Where the path itself is written. */
export function pathRange({ range, path }: PathImport): Range {
  return span(range.start + 1, range.start + 1 + path.length);
}
