import { DIVIDER } from '../../../convert/changes';
import { Field, type Text } from '../../../convert/model';
import { type Source, startOf } from '../../../convert/source';
import { type Mark, tokenise } from '../../../convert/text';
import { ancestors, child, dirname, isInside, relative } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import type { Document } from '../../../syntax/document';
import { markdownTree } from '../../../syntax/markdown';
import { span } from '../../../text';
import { addInstructions, isAgentsFile } from '../../shared/convert/reading';
import { claudeFrontmatter, liveKeys } from '../frontmatter';
import { isImportable, MAX_HOPS } from '../memory/imports';
import { AGENTS_MD, isProse, LOCAL_MEMORY, SHARED_MEMORY } from '../memory/kinds';
import { importsOf } from '../memory/targets';
import { readScope } from './globs';

/** Claude Code keeps comments from the model, and other runtimes do not. */
function commentMarks(source: Source, path: string, document: Document, bodyStart: number): Mark[] {
  if (!document.text.includes('<!--', bodyStart)) return [];
  return markdownTree(document, bodyStart)
    .topNode.getChildren('CommentBlock')
    .flatMap(({ from, to }) => {
      const comment = /^\s*<!--[\s\S]*?-->/.exec(document.text.slice(from, to))?.[0];
      if (!comment || comment.includes(DIVIDER)) return [];
      source.lose(
        'dropped',
        { path, offset: from },
        'This comment is left out, because Claude Code keeps it from the model.',
      );
      const blank = /^(?:[ \t]*\r?\n){0,2}/.exec(document.text.slice(from + comment.length, to + 8))?.[0] ?? '';
      return { range: span(from, from + comment.length + blank.length), meaning: '' };
    });
}

function textOf(source: Source, path: string, document: Document, hops = 0): Text {
  const { text } = document;
  const { bodyStart } = document.read(claudeFrontmatter);
  // What an earlier conversion added to an imported file is a copy of the importer.
  const end = hops > 0 && text.includes(DIVIDER) ? text.indexOf(DIVIDER) : text.length;
  const imports =
    hops < MAX_HOPS ? importsOf(source.project, path).filter(({ at, target }) => at < end && isImportable(target)) : [];
  const marks = imports.map(({ at, range, target }) => ({
    range: span(at, range.end),
    meaning: source.import(target, { path, offset: at }, (inner) => textOf(source, target, inner, hops + 1)),
  }));
  const comments = isProse(path) ? commentMarks(source, path, document, bodyStart) : [];
  return tokenise(path, text, [...marks, ...comments], span(bodyStart, end));
}

/** `AGENTS.md` counts only where no `CLAUDE.md` does. */
function hidesAgentsFile(source: Source, root: string): boolean {
  const folders = ancestors(root).filter((folder) => isInside(source.root, folder));
  const hides = (folder: string): boolean =>
    [...SHARED_MEMORY, LOCAL_MEMORY].some((name) => source.project.files.isFile(child(folder, name)));
  return folders.some(hides);
}

function isHidden(source: Source, { kind, place }: AgentFile): boolean {
  return kind.id === AGENTS_MD && hidesAgentsFile(source, place.root);
}

export function wouldRead(path: string, source: Source): boolean {
  return isAgentsFile(path) && !hidesAgentsFile(source, dirname(path));
}

export function readMemory(source: Source): void {
  for (const file of source.files('instructions')) {
    const origin = startOf(file.path);
    if (file.place.scope === 'local')
      source.lose('dropped', origin, 'Personal instructions are not copied into shared files.');
    if (file.place.scope === 'local' || isHidden(source, file)) continue;
    source.keysOf(file.path, liveKeys(file));
    addInstructions(source, file, textOf(source, file.path, file.document));
  }
  for (const file of source.files('rule')) {
    const origin = startOf(file.path);
    const keys = source.keysOf(file.path, liveKeys(file));
    const folder = source.relative(file.place.root);
    const globs = keys.take('paths', () => readScope(file.document, folder));
    keys.skip('paths');
    source.add({
      type: 'rule',
      name:
        (folder && `${folder}/`) + relative(child(file.place.root, '.claude/rules'), file.path).replace(/\.md$/, ''),
      origin,
      body: textOf(source, file.path, file.document),
      globs: globs ?? (folder ? new Field([`${folder}/**`], origin, 'paths') : undefined),
    });
  }
}
