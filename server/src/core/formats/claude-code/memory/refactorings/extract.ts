// Moves a section of an instruction file into a file of its own.

import { type Change, type FileEdit, mergeChanges, replaceChange } from '../../../../change';
import { Refusal } from '../../../../errors';
import { child, dirname, isInside, relative, resolve } from '../../../../paths';
import type { AgentFile } from '../../../../project/agent-file';
import { writeFrontmatterDocument } from '../../../../syntax/frontmatter';
import type { Heading } from '../../../../syntax/markdown';
import { contains, lineBreakOf, type Range, span } from '../../../../text';
import { claudeFrontmatter } from '../../frontmatter';
import { memoryVisits } from '../folder-walk';
import { ImportWalk, type Visit } from '../import-walk';
import { MAX_HOPS } from '../imports';
import { addPaths } from '../path-patterns';
import { importBase, importPath, importsOf, realFile } from '../targets';
import { definitionsToKeep, movedText } from './moved-text';

const RUNS_COMMAND = /(?:^|\s)!`[^`]+`|```!/;
/** A skill of one of these names would replace the built-in command, and a file of the others is an instruction file. */
const RESERVED =
  /^(?:agents|claude|gemini|readme|synced|clear|compact|config|context|debug|doctor|export|help|hooks|init|login|mcp|memory|model|permissions|plan|release-notes|resume|review|run|security-review|skills|status|tasks|usage)$/;

function freeName(title: string, isTaken: (name: string) => boolean): string {
  const words = title
    .normalize('NFKD')
    .replace(/\p{M}|\]\([^)]{0,500}\)/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? ['section'];
  const slug = words.join('-').slice(0, 48).replace(/-$/, '');
  const stem = RESERVED.test(slug) ? `${slug}-notes` : slug;
  let name = stem;
  for (let number = 2; isTaken(name); number++) name = `${stem}-${number}`;
  return name;
}

/** Names that differ only in case clash on some disks. */
function holds({ project }: AgentFile, folder: string, name: string): boolean {
  return project.files.list(folder).some((entry) => entry.name.toLowerCase() === name);
}

function created(file: AgentFile, path: string, text: string): Change {
  return { edits: [], operations: [{ type: 'write', path, content: text.replaceAll('\n', lineBreakOf(file.text)) }] };
}

/** Takes a part out, and leaves an import of `target` in its place if one is given. */
function removed(file: AgentFile, part: Range, target?: string): Change {
  const { project, path, text } = file;
  const imports = target ? [`@${importPath(project, importBase(project, path), target)}`] : [];
  const blocks = [...imports, ...definitionsToKeep(file, part)];
  const before = part.start > file.data.bodyStart && !/\n\r?\n$/.test(text.slice(0, part.start)) ? '\n' : '';
  const rest = blocks.length > 0 ? `${before}${blocks.join('\n\n')}\n${part.end < text.length ? '\n' : ''}` : '';
  return replaceChange(path, part, rest.replaceAll('\n', lineBreakOf(text)));
}

function importedBy({ project, path }: AgentFile, part: Range): Visit[] {
  return new ImportWalk(project).read(path).filter(({ hops }) => hops[0] && contains(part, hops[0].range));
}

function refuseLongerChain(file: AgentFile, part: Range): void {
  const depth = memoryVisits(file.project, file.place.root).find(({ path }) => path === file.path)?.hops.length ?? 0;
  const deepest = importedBy(file, part).reduce((most, { hops }) => Math.max(most, hops.length), 0);
  if (depth + deepest >= MAX_HOPS)
    throw new Refusal(`This would make a chain of more than ${MAX_HOPS} imports, whose end would not load.`);
}

export function extractImport(file: AgentFile, { title, section }: Heading): Change {
  refuseLongerChain(file, section);
  const folder = child(file.place.root, file.place.scope === 'user' ? '.claude' : 'docs');
  const target = child(folder, `${freeName(title, (name) => holds(file, folder, `${name}.md`))}.md`);
  return mergeChanges(removed(file, section, target), created(file, target, `${movedText(file, section, folder)}\n`));
}

/** The folders and patterns that the section names in code spans; failing that, any file. */
function likelyPaths({ project, place, text }: AgentFile, section: Range): string[] {
  const spans = [...text.slice(section.start, section.end).matchAll(/`(?:\.\/)?([\w*.-][\w*./-]{0,200})`/g)];
  const paths = spans.flatMap(([, written = '']) => {
    if (/^(?:\*\*\/)?\*(?:\.\w+)+$/.test(written)) return [written];
    const folder = resolve(place.root, written.split('*', 1)[0] as string);
    if (!written.includes('/') || written.includes('..') || folder === place.root || !project.files.isFolder(folder))
      return [];
    return [written.includes('*') ? written : `${relative(place.root, folder)}/**`];
  });
  return paths.length > 0 ? [...new Set(paths)] : ['**/*'];
}

/** A rule's imports wait only if they have `paths` of their own. */
function scopeImports(file: AgentFile, section: Range, paths: string[]): FileEdit[] {
  const { project } = file;
  const elsewhere = importsOf(project, file.path).filter(({ range }) => !contains(section, range));
  return importedBy(file, section).flatMap(({ path }) => {
    if (elsewhere.some(({ target }) => target === path)) return [];
    const document = project.files.document(path);
    const isPlainPage = path.endsWith('.md') && isInside(project.root, path) && project.locate(path).length === 0;
    if (!document || !isPlainPage || document.read(claudeFrontmatter).range) {
      throw new Refusal(`${project.display(path)} would still load at every start-up. Inline its import first.`);
    }
    return [{ path, ...addPaths(document, paths) }];
  });
}

export function extractRule(file: AgentFile, { title, section }: Heading): Change {
  const folder = child(file.place.root, '.claude/rules');
  const target = child(folder, `${freeName(title, (name) => holds(file, folder, `${name}.md`))}.md`);
  const paths = likelyPaths(file, section);
  const rule = writeFrontmatterDocument({ paths }, `\n${movedText(file, section, folder)}\n`);
  return mergeChanges(removed(file, section), created(file, target, rule), {
    edits: scopeImports(file, section, paths),
    operations: [],
  });
}

export function extractSkill(file: AgentFile, { title, section }: Heading): Change {
  const { project, place } = file;
  if (RUNS_COMMAND.test(file.text.slice(section.start, section.end))) {
    throw new Refusal('In a skill, the "!" before a backtick in this section would run a command.');
  }
  const imported = importedBy(file, section);
  if (imported.some(({ hops }) => hops.length > 1) || (imported.length > 0 && place.scope === 'user')) {
    throw new Refusal('A skill would not load all that this section imports. Inline its imports first.');
  }
  const skills = child(place.root, '.claude/skills');
  const name = freeName(title, (each) => holds(file, skills, each) || project.definitionsNamed(each).length > 0);
  const topic = title.replace(/\]\([^)]{0,500}\)|[*`<>[\]]/g, '').slice(0, 200);
  const description = `Instructions on "${topic}". Use when a task touches that topic.`;
  // In a skill, `@path` is a mention, which starts from the folder that Claude Code runs in.
  const body = movedText(file, section, child(skills, name), place.root);
  const skill = writeFrontmatterDocument({ name, description }, `\n${body}\n`);
  return mergeChanges(removed(file, section), created(file, child(skills, `${name}/SKILL.md`), skill));
}

/** Adds the part to the folder's `AGENTS.md`, which other runtimes read too, and imports that. */
export function moveToAgentsFile(file: AgentFile, part: Range): Change {
  const { project, place } = file;
  const target = child(place.root, 'AGENTS.md');
  const own = importsOf(project, file.path).find((each) => each.target === target);
  if (own && contains(part, own.range)) throw new Refusal('This text imports AGENTS.md. Move another section.');
  refuseLongerChain(file, part);
  const text = `${movedText(file, part, dirname(realFile(project, target)))}\n`;
  const existing = project.files.document(target);
  if (existing?.refusal) throw new Refusal(`AGENTS.md cannot be read: ${existing.refusal}.`);
  const rest = removed(file, part, own ? undefined : target);
  if (!existing) return mergeChanges(rest, created(file, target, text));
  const end = existing.text.trimEnd().length;
  const addition = ((end > 0 ? '\n\n' : '') + text).replaceAll('\n', lineBreakOf(existing.text));
  return mergeChanges(rest, replaceChange(target, span(end, existing.text.length), addition));
}
