import { moveChange } from '../change';
import { isSkillFile, SKILL_FILE, skillFolderName } from '../formats/skill-places';
import { addTo } from '../groups';
import { ancestors, basename, child, dirname, isInside, relative, resolve, stem } from '../paths';
import type { AgentFile, Reading } from '../project/agent-file';
import { pagesNamedIn } from '../project/named-pages';
import { isCopyOfHome } from '../project/other-machines';
import type { Project } from '../project/project';
import { exceedsBytes, lineAround } from '../text';
import type { Fix, Rule } from './rule';
import { SCHEMA_EVIDENCE } from './schema-faults';

/** A file with no more lines than this that names the right one only points to it. */
const POINTER_LINES = 3;

/** What a file manager adds to the name of a copy. */
const COPY_MARK = / (?:\(\d+\)|copy)$/;

/** A file that says when it applies is meant to load by itself, whoever else reads it. */
const OWN_TRIGGER = /^(?:alwaysApply|applyTo|globs|paths):/m;
const PROMPT_ROLES = ['instructions', 'rule', 'command', 'subagent'];
/** Where a runtime unpacks its own skills, which others then see through a shared folder. */
const BUILT_IN_SKILLS = '/skills/.system/';

function loadedAs({ project, format }: AgentFile, path: string): Reading | undefined {
  return project.readings(path).find((each) => each.format === format && !each.place.neverLoaded);
}

/** Whether the same thing also lies where it loads, so that this file is its source or is left over. */
function hasWorkingTwin(file: AgentFile): boolean {
  const { project, path, place, text } = file;
  const folder = dirname(path);
  const original = stem(path).replace(COPY_MARK, '');
  const namesakes = project.files.pathsIn(folder).filter((each) => stem(each) === original);
  const above = child(dirname(folder), basename(path));
  const copied = project.files.isFile(above) && project.files.document(above)?.text === text ? above : [];
  return [place.belongsAt ?? [], namesakes, copied].flat().some((twin) => {
    const reading = twin === path ? undefined : loadedAs(file, twin);
    if (reading?.kind.role !== 'instructions') return reading !== undefined;
    const lines = text.split('\n').flatMap((line) => line.trim() || []);
    const sent = new Set(
      project.files
        .document(twin)
        ?.text.split('\n')
        .map((line) => line.trim()),
    );
    const isPointer = lines.length <= POINTER_LINES && text.includes(basename(twin));
    return isPointer || lines.filter((line) => sent.has(line)).length > lines.length * 0.6;
  });
}

/** Whether an instruction file at the root sends the model to this one. */
function isPointedTo({ project, path, place }: AgentFile): boolean {
  const written = relative(place.root, path);
  if (!written.includes('/') || !written.endsWith('.md')) return false;
  return project.files
    .pathsIn(place.root)
    .filter((each) => project.readings(each).some(({ kind }) => kind.role === 'instructions'))
    .some((each) => project.files.document(each)?.text.includes(written));
}

/** Whether a skill in a folder above sends the model to this file, or was installed with it. */
function isPartOfSkill(file: AgentFile): boolean {
  const { project, path, place } = file;
  const holder = ancestors(dirname(dirname(path)))
    .filter((folder) => folder !== place.root && isInside(place.root, folder))
    .flatMap((folder) => project.agentFiles(child(folder, SKILL_FILE)))[0];
  if (!holder) return false;
  return (
    holder.text.includes(relative(dirname(holder.path), path)) ||
    project.formats.some((format) => format.isInstalled?.(holder))
  );
}

/** The Markdown files that a loaded file names with a folder, by a path from its own folder or from its root. */
function namedIn(project: Project, path: string, root: string): string[] {
  return pagesNamedIn(project, path)
    .filter((page) => page.indexOf('/') > 0)
    .flatMap((page) => [dirname(path), root].map((base) => resolve(base, page)));
}

/** What the files that a runtime loads, skills aside, include or send the model to. */
function namedByLoaded({ project, format }: AgentFile): Set<string> {
  return project.memo.get(`named-by-loaded:${format.id}`, () => {
    const isPrompt = ({ kind, place, format: reader }: Reading): boolean =>
      reader === format && !place.neverLoaded && PROMPT_ROLES.includes(kind.role);
    return new Set(
      project.paths().flatMap((path) => {
        const reading = project.readings(path).find(isPrompt);
        return reading ? namedIn(project, path, reading.place.root) : [];
      }),
    );
  });
}

/** Whether the runtime loads the same text under the same name from another folder. */
function isStrayCopy(file: AgentFile): boolean {
  const { project, path, text, place } = file;
  const nameOf = (each: string): string => (isSkillFile(each) ? skillFolderName(each) : stem(each));
  const byName = project.memo.get('paths-by-name:', () => {
    const groups = new Map<string, string[]>();
    for (const each of project.paths()) addTo(groups, nameOf(each), each);
    return groups;
  });
  return (byName.get(nameOf(path)) ?? []).some(
    (twin) => loadedAs(file, twin)?.place.root === place.root && project.files.document(twin)?.text === text,
  );
}

function loadsAtHome({ project, path, place, format }: AgentFile): boolean {
  if (!isCopyOfHome(project, place.root)) return false;
  const atHome = project.locate(child(project.host.home, relative(place.root, path)));
  return atHome.some((each) => each.format === format && !each.place.neverLoaded);
}

export const neverLoaded: Rule = {
  id: 'never-loaded',
  severity: 'warning',
  summary: 'A file lies where its runtime never looks, has a name that it does not read, or is too large for it.',
  reason:
    'Runtimes look in fixed places and say nothing about files that are one folder, extension or capital letter off. ' +
    'It is information where a working twin or copy exists, where instructions, a rule, a command or an agent name the file by its path and it has no scope of its own, for the built-in skills in `skills/.system`, and where it would load from the home folder that the project mirrors.',
  evidence: SCHEMA_EVIDENCE,
  kinds: () => true,
  concernsUser: true,
  spansFiles: true,
  examples: {
    wrong: { '.claude/skills/notes.md': '---\nname: notes\ndescription: Writes notes.\n---\n\nWrite them.\n' },
    right: { '.claude/skills/notes/SKILL.md': '---\nname: notes\ndescription: Writes notes.\n---\n\nWrite them.\n' },
  },
  check(file, report) {
    const { place, project, path, text, format } = file;
    const { maxBytes } = file.kind;
    const isTooLarge = maxBytes && exceedsBytes(text, maxBytes);
    const cause = place.neverLoaded ?? (isTooLarge && `it is larger than ${maxBytes / 2 ** 20} MiB`);
    if (!cause) return;
    const { belongsAt } = place;
    const fixes: Fix[] = [];
    if (belongsAt && !project.files.entry(belongsAt)) {
      fixes.push({ title: `Move to ${project.display(belongsAt)}`, safe: false, change: moveChange(path, belongsAt) });
    }
    const isOnlyCase = belongsAt?.toLowerCase() === path.toLowerCase();
    const isHarmless =
      !isTooLarge &&
      (path.includes(BUILT_IN_SKILLS) ||
        hasWorkingTwin(file) ||
        isPointedTo(file) ||
        isPartOfSkill(file) ||
        loadsAtHome(file) ||
        isStrayCopy(file) ||
        (!OWN_TRIGGER.test(text) && namedByLoaded(file).has(path)));
    report({
      severity: isHarmless ? 'info' : 'warning',
      range: lineAround(text, 0),
      message: `${format.name} never loads this file${isOnlyCase ? ' where letter case counts, as on Linux' : ''}: ${cause}.`,
      cause: place.neverLoaded,
      isSlight: isOnlyCase,
      fixes,
    });
  },
};
