// Every rule's examples, in all formats, with a typist's slips in them.
import { planConversion } from '../../../server/src/core/convert/plan';
import { Refusal } from '../../../server/src/core/errors';
import { complete } from '../../../server/src/core/features/completion';
import { cursorAt } from '../../../server/src/core/features/cursor';
import { hover } from '../../../server/src/core/features/hover';
import { links, referencesAt } from '../../../server/src/core/features/navigation';
import { outline } from '../../../server/src/core/features/outline';
import { runtimes } from '../../../server/src/core/formats';
import { absolute, applied, findingsIn, fixed, projectOf, ROOT } from '../../support/project';
import { anyIndex, ensure, ensureInside, mutatedExample, property } from './support';

const RUNS = 500;
const textAt = (project, path) => project.files.document(path)?.text ?? '';

function afterFix(project, files, { edits, operations }) {
  return applied(files, {
    operations,
    edits: edits.map((edit) => ({ ...edit, path: project.files.unlinked(edit.path) })),
  });
}

/** The files and readers for which the data does not parse. */
function broken(project) {
  return project
    .paths()
    .flatMap((path) => project.agentFiles(path))
    .filter(({ data }) => data.problems.length > 0)
    .map(({ path, kind }) => `${path} ${kind.id}`);
}

property('no rule fails, and every range lies inside its file', RUNS, [mutatedExample], ({ files }) => {
  const project = projectOf(files);
  for (const finding of findingsIn(project)) {
    const { rule, message, related = [], fixes = [] } = finding;
    ensure(rule !== 'rule-failed', 'A rule failed', message);
    for (const { path, range } of [finding, ...related, ...fixes.flatMap(({ change }) => change.edits)])
      ensureInside(textAt(project, path), range, rule);
    for (const { change } of fixes) afterFix(project, files, change);
  }
});

/** A fix may bring in a file that was broken all along, which is not the fix's doing. */
function brokenAndChanged(before, after) {
  const isChanged = (name) => before[name] !== after[name];
  const changed = Object.keys(after).filter(isChanged).map(absolute);
  return broken(projectOf(after)).filter((each) => changed.some((path) => each.startsWith(`${path} `)));
}

property('--fix settles and adds no syntax error', RUNS, [mutatedExample], ({ files }) => {
  const once = fixed(files);
  if (JSON.stringify(once) === JSON.stringify(files)) return;
  ensure(JSON.stringify(fixed(once)) === JSON.stringify(once), 'A second run changes more', once);
  const before = broken(projectOf(files));
  ensure(
    brokenAndChanged(files, once).every((each) => before.includes(each)),
    'A new syntax error',
    once,
  );
});

property('no quick fix breaks a file that parsed', RUNS, [mutatedExample], ({ files }) => {
  const project = projectOf(files);
  if (broken(project).length > 0) return;
  for (const { rule, fixes = [] } of findingsIn(project)) {
    // These fixes make a runtime read more of the frontmatter, and with it the faults in there.
    if (rule === 'frontmatter-not-read' || rule === 'frontmatter-cut-short') continue;
    // A file that moves may be one that no reader parsed before.
    for (const { title, change } of fixes.filter((fix) => fix.change.operations.length === 0)) {
      const after = afterFix(project, files, change);
      ensure(brokenAndChanged(files, after).length === 0, 'A new syntax error', { rule, title, after });
    }
  }
});

function ensureAround(text, range, offset, what) {
  ensureInside(text, range, what);
  ensure(range.start <= offset && offset <= range.end, 'A range misses the cursor', { what, range, offset });
}

function ensureOnOneLine(text, range, offset, what) {
  ensureAround(text, range, offset, what);
  ensure(!text.slice(range.start, range.end).includes('\n'), 'A range spans lines', { what, range, offset });
}

/** As an editor gives it: never before a byte-order mark or inside a line break. */
function cursorIn(project, path, at) {
  const { text, lines } = project.files.document(path);
  return lines.offsetAt(lines.positionAt(at % (text.length + 1)));
}

property('the cursor is found on its own line', RUNS, [mutatedExample, anyIndex], ({ files, path }, at) => {
  const project = projectOf(files);
  for (const file of project.agentFiles(absolute(path))) {
    const offset = cursorIn(project, file.path, at);
    const cursor = cursorAt(file, offset);
    if (cursor) ensureOnOneLine(file.text, cursor.range, offset, 'cursor');
  }
});

property('the editor features answer at any offset', RUNS, [mutatedExample, anyIndex], ({ files, path: name }, at) => {
  const [project, path] = [projectOf(files), absolute(name)];
  const text = textAt(project, path);
  const offset = cursorIn(project, path, at);
  for (const { label, range } of complete(project, path, offset)) ensureOnOneLine(text, range, offset, label);
  const found = hover(project, path, offset);
  if (found) ensureAround(text, found.range, offset, 'hover');
  for (const each of referencesAt(project, path, offset, true))
    ensureInside(textAt(project, each.path), each.range, 'reference');
  for (const file of project.agentFiles(path)) {
    const offered = file.assistants.flatMap((each) => [...(each.lenses?.(file) ?? []), ...(each.tokens?.(file) ?? [])]);
    for (const { range } of [...links(project, path), ...offered]) ensureInside(text, range, 'link, lens or token');
    for (const each of file.assistants) {
      for (const inlay of each.inlays?.(file) ?? [])
        ensureInside(text, { start: inlay.offset, end: inlay.offset }, 'inlay');
      each.refactorings?.(file, { start: offset, end: offset });
    }
    const items = outline(file);
    for (const { range, focus, children } of items) {
      // VS Code drops the whole outline otherwise.
      ensure(range.start <= focus.start && focus.end <= range.end, 'A focus outside its item', { range, focus });
      ensureInside(text, range, 'outline');
      items.push(...children);
    }
  }
});

const targets = runtimes.filter(({ converter }) => converter);

property('context answers, and convert answers or refuses', RUNS, [mutatedExample, anyIndex], ({ files }, at) => {
  const project = projectOf(files);
  for (const id of project.runtimes)
    project.format(id).context?.(project, { folder: ROOT, file: absolute('src/a.ts') });
  try {
    planConversion(project, { path: ROOT, to: targets[at % targets.length].id });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
});
