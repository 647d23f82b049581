import type { Assistant, Completion, Inlay } from '../../../features/assistant';
import { completePath } from '../../../features/path-completion';
import { addTo } from '../../../groups';
import type { AgentFile } from '../../../project/agent-file';
import { estimateTokens } from '../../../project/context';
import type { Project } from '../../../project/project';
import type { PathReference } from '../../../project/symbols';
import { isInCode, markdownTree } from '../../../syntax/markdown';
import { lineAround, lineBefore, overlaps } from '../../../text';
import { count } from '../../../words';
import { importFaults } from './import-faults';
import { ImportWalk } from './import-walk';
import { isImportable, scanImports, spellImport } from './imports';
import { IMPORTING_KINDS } from './kinds';
import { sentText } from './sent-text';
import { importBase, importsOf, type ResolvedImport } from './targets';

const TYPED_IMPORT = /(?:^|[\s*_[])@((?:[^\s\\@]|\\ )*)$/;

/** Of all that resolves to nothing, only what is evidently meant as a file: most of it is handles and package names. */
function deadImports({ project, path, document }: AgentFile): ResolvedImport[] {
  const faults = importFaults(project, path).filter(({ type }) => type === 'missing' || type === 'base');
  return (faults.length > 0 ? scanImports(document) : [])
    .filter(({ range }) => faults.some((fault) => overlaps(fault.range, range)))
    .map((each) => ({ ...each, target: project.absolute(each.path, importBase(project, path)) }));
}

function references(file: AgentFile): PathReference[] {
  const { project, path } = file;
  return [...importsOf(project, path), ...deadImports(file)].map(({ range, target }) => ({
    type: 'path',
    range,
    target,
    base: importBase(project, path),
    baseMovesWithFile: true,
    relation: 'import',
    spaces: 'backslash',
  }));
}

function complete({ project, path, text, document, data }: AgentFile, offset: number): Completion[] {
  const line = lineAround(text, offset);
  const typed = TYPED_IMPORT.exec(lineBefore(text, offset))?.[1];
  if (typed === undefined || offset < data.bodyStart) return [];
  if (isInCode(markdownTree(document, data.bodyStart), offset - 1)) return [];
  const end = offset + (/^(?:\.?[\p{L}\p{N}_-])*/u.exec(text.slice(offset, line.end))?.[0].length ?? 0);
  const accepts = (each: string): boolean => each !== path && isImportable(each);
  const items = completePath(project, {
    base: importBase(project, path),
    typed,
    offset,
    end,
    spaces: 'backslash',
    accepts,
  });
  return typed.includes('/') ? items : items.map((item) => ({ ...item, insert: spellImport(item.label) }));
}

function tokensOf(project: Project, path: string): number {
  return project.memo.get(`sent-tokens:${path}`, () =>
    estimateTokens(project.files.document(path)?.read(sentText) ?? ''),
  );
}

/** A file costs only where it is first imported. */
function inlays({ project, path }: AgentFile): Inlay[] {
  const costs = new Map<number, number[]>();
  for (const visit of new ImportWalk(project).read(path)) {
    const offset = visit.hops[0]?.range.end;
    if (offset !== undefined) addTo(costs, offset, tokensOf(project, visit.path));
  }
  return [...costs].map(([offset, files]) => ({
    offset,
    label: `~${count(
      files.reduce((total, tokens) => total + tokens),
      'token',
    )}`,
    tooltip: `An estimate for this file${files.length > 1 ? ` and the ${count(files.length - 1, 'file')} that it imports` : ''}.`,
  }));
}

export const importAssistant: Assistant = { kinds: IMPORTING_KINDS, references, complete, inlays };
