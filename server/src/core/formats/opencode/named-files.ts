// The files that a configuration names: under `instructions`, and as `{file:path}` in any text.
import { basename, dirname, isInside, relative } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { Project } from '../../project/project';
import type { PathReference } from '../../project/symbols';
import { type DataNode, isString, rangeInString, stringsOf } from '../../syntax/tree';
import { folderChain } from '../shared/context';
import { matchesGlob } from '../shared/glob-lists';

const IS_GLOB = /[*?[{]/;

function isLocal(entry: string): boolean {
  return !/^https?:\/\/|\{(?:env|file):/.test(entry);
}

function filesBelow(project: Project, folder: string, depth: number): string[] {
  return project.files.list(folder).flatMap(({ name, type, isLink }) => {
    if (type === 'file') return [`${folder}/${name}`];
    const isSearched = type === 'folder' && depth > 1 && !isLink && name !== '.git' && name !== 'node_modules';
    return isSearched ? filesBelow(project, `${folder}/${name}`, depth - 1) : [];
  });
}

/** The files that an entry of `instructions` loads. It is tried from the start folder and from each one above. */
export function instructionFiles(project: Project, entry: string, start: string): string[] {
  if (!isLocal(entry)) return [];
  const found = folderChain(project, start).flatMap((base) => {
    const pattern = project.absolute(entry, base);
    const wild = entry.search(IS_GLOB);
    if (wild < 0) return project.files.isFile(pattern) ? [pattern] : [];
    const top = project.absolute(entry.slice(0, entry.lastIndexOf('/', wild) + 1) || '.', base);
    if (!isInside(top, pattern) || !project.mayShow(top)) return [];
    const glob = relative(top, pattern);
    const depth = glob.includes('**') ? Infinity : glob.split('/').length;
    return filesBelow(project, top, depth).filter((path) => matchesGlob(glob, relative(top, path)));
  });
  return [...new Set(found)];
}

function substitutions(file: AgentFile, node: DataNode | undefined): PathReference[] {
  if (node?.type === 'map') return node.entries.flatMap(({ value }) => substitutions(file, value));
  if (node?.type === 'list') return node.items.flatMap((item) => substitutions(file, item));
  if (!isString(node)) return [];
  const base = dirname(file.path);
  return [...node.value.matchAll(/(?<=\{file:)[^{}]+(?=\})/g)].map(({ 0: written, index }) => ({
    type: 'path',
    range: rangeInString(file.text, node, index, index + written.length),
    target: file.project.absolute(written, base),
    base,
    baseMovesWithFile: true,
    relation: 'member',
  }));
}

export function substitutedFiles(file: AgentFile): PathReference[] {
  return file.text.includes('{file:') ? substitutions(file, file.data.root) : [];
}

/** The entries of `instructions` that name one file. The user's own are left out: they mean any project's file. */
export function listedInstructions(file: AgentFile): PathReference[] {
  const { project, place } = file;
  if (place.scope === 'user') return [];
  return stringsOf(file.node('instructions'))
    .filter(({ value }) => isLocal(value) && !IS_GLOB.test(value) && basename(value) !== '')
    .map((node) => ({
      type: 'path',
      range: rangeInString(file.text, node),
      target: instructionFiles(project, node.value, place.root).at(-1) ?? project.absolute(node.value, place.root),
      base: place.root,
      baseMovesWithFile: false,
      relation: 'import',
    }));
}
