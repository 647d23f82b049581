// From skills in single files, listed under `items`, to a root of skill folders.
import { type Change, editChange, mergeChanges, moveChange } from '../../change';
import { basename, dirname, relative, resolve } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { Project } from '../../project/project';
import { strictFrontmatter } from '../../syntax/dialects';
import type { Document } from '../../syntax/document';
import { entryRange, removeEntries, spell } from '../../syntax/edits';
import { writeYaml } from '../../syntax/frontmatter';
import { relativeLinks } from '../../syntax/links';
import { type DataNode, entryOf, itemsOf, nodeAt, stringAt } from '../../syntax/tree';
import { applyEdits, lineAround, lineBreakOf, type Range, span, type TextEdit } from '../../text';
import { pathsOf } from './manifest';

export interface FlatSkill {
  name: string;
  path: string;
  description?: string;
}

/** The skills that `items` lists, each with its entry. */
export function flatSkills(file: AgentFile): (FlatSkill & { entry: DataNode })[] {
  const paths = new Map<unknown, string>(pathsOf(file, 'old-skill').map(({ node, target }) => [node, target]));
  return itemsOf(file.node('spec', 'skills', 'items')).flatMap((entry) => {
    const [name, path] = [stringAt(entry, 'id'), paths.get(nodeAt(entry, 'file'))];
    return name && path ? [{ name, path, description: stringAt(entry, 'description'), entry }] : [];
  });
}

/** A skill folder needs a description, which a single file did not: its title stands in. */
export function describeFlatSkill(skill: FlatSkill, document: Document): string {
  const { root, bodyStart } = document.read(strictFrontmatter);
  const title = /^[#\s]*(\S.{0,199})/.exec(document.text.slice(bodyStart))?.[1];
  return stringAt(root, 'description') ?? skill.description ?? title ?? skill.name;
}

function addFrontmatter(skill: FlatSkill, document: Document): TextEdit[] {
  const { root, range, bodyStart } = document.read(strictFrontmatter);
  const keys = Object.entries({ name: skill.name, description: describeFlatSkill(skill, document) });
  const absent = keys.filter(([key]) => !entryOf(root, key));
  if (absent.length === 0) return [];
  const yaml = writeYaml(Object.fromEntries(absent));
  const text = (range ? yaml : `---\n${yaml}---\n\n`).replaceAll('\n', lineBreakOf(document.text));
  return [{ range: span(range?.start ?? bodyStart), text }];
}

function repairLinks(document: Document, from: string, moves: ReadonlyMap<string, string>): TextEdit[] {
  const { bodyStart } = document.read(strictFrontmatter);
  return relativeLinks(document, bodyStart).map(({ range, path }) => {
    const target = resolve(dirname(from), path);
    const written = relative(dirname(moves.get(from) ?? from), moves.get(target) ?? target) || '.';
    return { range, text: written.replaceAll(' ', '%20') };
  });
}

/** Gives each file a folder under `root`. Undefined when a file is unreadable, used twice or would replace another. */
export function intoFolders(project: Project, root: string, skills: readonly FlatSkill[]): Change | undefined {
  const moves = new Map(skills.map(({ name, path }) => [path, resolve(root, name, 'SKILL.md')]));
  if (new Set(moves.values()).size < skills.length) return undefined;
  const changes: Change[] = [];
  for (const skill of skills) {
    const to = moves.get(skill.path) as string;
    const document = project.files.document(skill.path);
    if (!document || document.refusal || document.read(strictFrontmatter).problems.length > 0) return undefined;
    const staysPut = to === skill.path;
    // Such a file has companions in its folder, and a link would point elsewhere after a move.
    const isTied = basename(skill.path) === 'SKILL.md' || project.files.entry(skill.path)?.isLink;
    if (!staysPut && (isTied || project.files.entry(to))) return undefined;
    changes.push(
      editChange(skill.path, ...addFrontmatter(skill, document), ...repairLinks(document, skill.path, moves)),
    );
    if (!staysPut) changes.push(moveChange(skill.path, to));
  }
  return mergeChanges(...changes);
}

function scalarsIn(node: DataNode): DataNode[] {
  if (node.type === 'scalar') return [node];
  return (node.type === 'list' ? node.items : node.entries.map(({ value }) => value)).flatMap(scalarsIn);
}

function commentsIn(text: string, range: Range, node: DataNode): string[] {
  const blanks = scalarsIn(node).map(({ start, end }) => ({ range: span(start, end), text: ' '.repeat(end - start) }));
  return (
    applyEdits(text, blanks)
      .slice(range.start, lineAround(text, range.end - 1).end)
      .match(/#.*/g) ?? []
  );
}

/** The whole migration. Comments among the items stay, and so does a description that the file's own outranks. */
export function migration(file: AgentFile): Change | undefined {
  const { text, project } = file;
  const map = file.node('spec', 'skills');
  const [dir, items] = [entryOf(map, 'dir'), entryOf(map, 'items')];
  const [root] = pathsOf(file, 'old-skill-root');
  const skills = flatSkills(file);
  if (map?.type !== 'map' || !dir || !items || !root || skills.length !== itemsOf(items.value).length) return undefined;
  const moves = intoFolders(project, root.target, skills);
  if (!moves) return undefined;
  const outranked = skills.flatMap((skill) => {
    const kept = describeFlatSkill(skill, project.files.document(skill.path) as Document);
    return (skill.description ?? kept) === kept ? [] : `# ${skill.name}: ${skill.description?.replace(/\s+/g, ' ')}`;
  });
  const line = lineAround(text, (entryOf(file.node('spec'), 'skills')?.keyRange ?? map).start);
  const indent = /^ */.exec(text.slice(line.start, line.end))?.[0];
  const comments = [...(map.inline ? [] : commentsIn(text, entryRange(items), items.value)), ...outranked];
  const edits = editChange(
    file.path,
    { range: span(line.start), text: comments.map((comment) => indent + comment + lineBreakOf(text)).join('') },
    { range: entryRange(dir), text: `dirs: [${spell(root.node.value, 'yaml')}]` },
    ...removeEntries(text, map, items),
  );
  return mergeChanges(edits, moves);
}
