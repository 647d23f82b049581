import type { Assistant } from '../../../features/assistant';
import { cursorAt } from '../../../features/cursor';
import { completePath } from '../../../features/path-completion';
import { child } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import type { PathReference, Reference } from '../../../project/symbols';
import { isString, nodeAt, rangeInString, type StringNode } from '../../../syntax/tree';
import { pluginKind } from './kinds';
import { MANIFEST_KINDS, type Manifest, manifestPaths, manifestsIn, PATH_KEYS } from './manifests';
import { COMPONENTS, localSource, MANIFEST } from './plugin';

function toPathReference(file: AgentFile, node: StringNode, base: string, target: string): PathReference {
  return {
    type: 'path',
    range: rangeInString(file.text, node),
    target,
    base,
    baseMovesWithFile: base === file.place.root,
    relation: 'member',
  };
}

/** A local entry points at its plugin twice: by folder, and by the name in the manifest there. */
function entryReferences(file: AgentFile, { node: entry, root }: Manifest): Reference[] {
  const [source, name] = [nodeAt(entry, 'source'), nodeAt(entry, 'name')];
  const found: Reference[] = [];
  if (isString(source) && source.value.startsWith('./'))
    found.push(toPathReference(file, source, file.place.root, root));
  if (isString(name)) {
    const range = rangeInString(file.text, name);
    found.push({
      type: 'name',
      name: name.value,
      range,
      symbols: ['plugin'],
      mayBeExternal: true,
      definedIn: child(root, MANIFEST),
    });
  }
  return found;
}

export const manifestReferences: Assistant = {
  kinds: MANIFEST_KINDS,
  references: (file) => [
    ...manifestPaths(file).map(({ node, root, target }) => toPathReference(file, node, root, target)),
    ...(file.kind === pluginKind ? [] : file.derive(manifestsIn).flatMap((entry) => entryReferences(file, entry))),
  ],
  complete(file, offset) {
    const cursor = cursorAt(file, offset);
    if (cursor?.on !== 'value' || !cursor.before.startsWith('./')) return [];
    const isEntry = file.kind !== pluginKind;
    const key = cursor.path[isEntry ? 2 : 0];
    const entry = isEntry && key !== 'source' ? nodeAt(cursor.root, ...cursor.path.slice(0, 2)) : undefined;
    const base = entry ? localSource(cursor.root, entry, file.place.root) : file.place.root;
    if (!base || !(key === 'source' || PATH_KEYS.includes(String(key)))) return [];
    const ending = COMPONENTS.some((each) => each === key) ? '.md' : '.json';
    const accepts = (path: string): boolean => key !== 'source' && key !== 'skills' && path.endsWith(ending);
    return completePath(file.project, { base, typed: cursor.before, offset, accepts });
  },
};
