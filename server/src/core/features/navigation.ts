import { basename, isInside } from '../paths';
import type { AgentFile } from '../project/agent-file';
import type { Project } from '../project/project';
import type { Definition, NameReference, PathReference, Reference } from '../project/symbols';
import { type Range, span, touches } from '../text';

export interface Location {
  path: string;
  range: Range;
}

/** One thing with a name: everywhere that it is defined, by any of its readers, and referred to. */
export interface Named {
  name: string;
  /** The occurrence that was asked about. */
  range: Range;
  definitions: Definition[];
  references: Location[];
}

export function referenceAt(file: AgentFile, offset: number): Reference | undefined {
  return file.references.find(({ range }) => touches(range, offset));
}

export function locationOf({ path, range }: Definition): Location {
  return { path, range: range ?? span(0) };
}

/** A file that has several readers or names has each place once. */
export function distinct<Item extends Location>(project: Project, items: readonly Item[]): Item[] {
  const key = ({ path, range }: Location): string => `${range.start}:${project.files.unlinked(path)}`;
  return [...new Map(items.map((item) => [key(item), item])).values()];
}

/** Remembered until the next edit, since one rename asks several times. */
function pathsMentioning(project: Project, words: readonly string[]): string[] {
  const mentions = (text = ''): boolean => words.some((word) => text.includes(word));
  return project.memo.get(`mentioning:${words.join('\n')}`, () =>
    project.paths().filter((path) => mentions(project.files.document(path, false)?.text)),
  );
}

/** The files that hold one of the words; only those are worth parsing. */
export function filesMentioning(project: Project, words: readonly string[]): AgentFile[] {
  return pathsMentioning(project, words).flatMap((path) => project.agentFiles(path));
}

/** The files that may refer to one of the paths. A space can be escaped, so only a name's last word is sought. */
export function filesNaming(project: Project, paths: readonly string[]): AgentFile[] {
  return filesMentioning(
    project,
    paths.flatMap((path) => basename(path).split(' ').slice(-1)),
  );
}

export function links(project: Project, path: string): PathReference[] {
  const references = project.agentFiles(path).flatMap((file) => file.references);
  const found = references.filter(
    (each): each is PathReference => each.type === 'path' && project.files.isFile(each.target),
  );
  return [...new Map(found.map((each) => [each.range.start, each])).values()];
}

export function definitionsAt(project: Project, path: string, offset: number): Location[] {
  const found = project.agentFiles(path).flatMap((file) => {
    const reference = referenceAt(file, offset);
    if (reference?.type === 'name') return project.resolve(file, reference).definitions.map(locationOf);
    return reference && project.files.isFile(reference.target) ? [{ path: reference.target, range: span(0) }] : [];
  });
  return distinct(project, found);
}

interface Use extends Location {
  definitions: readonly Definition[];
}

function usesOf(project: Project, name: string): Use[] {
  return filesMentioning(project, [name]).flatMap((file) =>
    file.ownReferences
      .filter((reference): reference is NameReference => reference.type === 'name' && reference.name === name)
      .map((reference) => ({
        path: file.path,
        range: reference.range,
        definitions: project.resolve(file, reference).definitions,
      })),
  );
}

/** Grows from one definition to all that must share its name. One text can both define a name and refer to one. */
function gather(project: Project, start: readonly Definition[], range: Range): Named {
  const { name } = start[0] as Definition;
  const uses = usesOf(project, name);
  const spot = (path: string, at: Range | undefined): string => `${at?.start}:${project.files.unlinked(path)}`;
  const definitions = new Set(start);
  const references = new Set<Use>();
  const namesakes = project.definitionsNamed(name);
  for (const definition of definitions) {
    const own = spot(definition.path, definition.range);
    for (const other of namesakes) {
      const isSameFile = project.files.unlinked(other.path) === project.files.unlinked(definition.path);
      const isSameThing =
        spot(other.path, other.range) === own ||
        other.runtime !== definition.runtime ||
        !other.range ||
        !definition.range;
      if (isSameFile && isSameThing) definitions.add(other);
    }
    for (const use of uses) {
      const here = spot(use.path, use.range);
      if (here !== own && !use.definitions.includes(definition)) continue;
      references.add(use);
      if (here === own || definition.hasCopies) for (const target of use.definitions) definitions.add(target);
      for (const other of namesakes) if (spot(other.path, other.range) === here) definitions.add(other);
    }
  }
  return {
    name,
    range,
    definitions: [...definitions],
    references: distinct(project, [...references]).map(({ path, range: at }) => ({ path, range: at })),
  };
}

/** The name under the cursor; with `orFile`, failing that, the one that the file itself carries. */
export function namedAt(project: Project, path: string, offset: number, orFile = false): Named | undefined {
  const defined = project.definitionsIn(path);
  const declared = defined.find(({ range }) => range && touches(range, offset));
  if (declared) return gather(project, [declared], declared.range as Range);
  for (const file of project.agentFiles(path)) {
    const reference = referenceAt(file, offset);
    const targets = reference?.type === 'name' ? project.resolve(file, reference).definitions : [];
    if (reference && targets.length > 0) return gather(project, targets.slice(0, 1), reference.range);
  }
  const whole = orFile
    ? defined.find(({ carriedBy, isAlias }) => !isAlias && (carriedBy || defined.length === 1))
    : undefined;
  return whole && gather(project, [whole], span(offset));
}

export function namedIn(project: Project, path: string, name: string): Named | undefined {
  const definition = project.definitionsIn(path).find((each) => each.name === name);
  return definition && gather(project, [definition], locationOf(definition).range);
}

/** Where a file or anything in a folder is imported or linked to. */
function referencesToPath(project: Project, target: string): Location[] {
  const found = filesNaming(project, [target]).flatMap((file) =>
    file.references
      .filter((each) => each.type === 'path' && isInside(target, each.target))
      .map(({ range }) => ({ path: file.path, range })),
  );
  return distinct(project, found);
}

export function referencesAt(project: Project, path: string, offset: number, withDefinitions: boolean): Location[] {
  const under = project
    .agentFiles(path)
    .map((file) => referenceAt(file, offset))
    .find(Boolean);
  if (under?.type === 'path') return referencesToPath(project, under.target);
  const named = namedAt(project, path, offset, true);
  if (!named) return referencesToPath(project, path);
  return distinct(project, [...(withDefinitions ? named.definitions.map(locationOf) : []), ...named.references]);
}

/** Definitions whose name holds the query's letters in order. */
export function searchDefinitions(project: Project, query: string): Definition[] {
  const letters = [...query.toLowerCase()];
  const matches = (name: string): boolean => {
    let at = 0;
    return letters.every((letter) => (at = name.indexOf(letter, at) + 1) > 0);
  };
  const found = project.allDefinitions().filter(({ name, isAlias }) => !isAlias && matches(name.toLowerCase()));
  return [
    ...new Map(
      found.map((each) => [`${each.name}:${each.range?.start}:${project.files.unlinked(each.path)}`, each]),
    ).values(),
  ];
}
