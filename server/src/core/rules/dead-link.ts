import { replaceChange } from '../change';
import { writeSpaces } from '../features/path-completion';
import { basename, child, dirname, isInside, relative, resolve } from '../paths';
import type { Project } from '../project/project';
import { linkCandidates, realLinks } from '../syntax/links';
import { count, quote } from '../words';
import type { Problem, Rule } from './rule';

/** What runtimes let stand for the skill's own folder. */
const OWN_FOLDER = /^(?:\$\{\w*SKILL_DIR\}|\{baseDir\})\//;
/** Anything else is a stand-in such as `(url)`, a web route, or a pattern. */
const FILE_PATH = /^(?![/~]|www\.|path\/to\/)[^{}$*<>[\]|"'`…]*(?:\.[A-Za-z]\w{0,5}|\/)$/;

/** A file of the same name, in any case, in the folder that the link names or elsewhere in the skill. */
function findMeant(project: Project, folder: string, target: string): string | undefined {
  const name = basename(target).toLowerCase();
  const subfolders = project.files
    .list(folder)
    .filter(({ type }) => type === 'folder')
    .map((entry) => child(folder, entry.name));
  for (const place of [dirname(target), folder, ...subfolders]) {
    const found = project.files.list(place).find((entry) => entry.name.toLowerCase() === name && entry.type === 'file');
    if (found && found.name !== 'SKILL.md') return child(place, found.name);
  }
  return undefined;
}

const SKILL = {
  '.claude/skills/notes/SKILL.md': '---\ndescription: Writes notes.\n---\n\nFollow [the style](references/style.md).\n',
};

export const deadLink: Rule = {
  id: 'dead-link',
  severity: 'warning',
  summary: 'A link in a skill leads to no file.',
  reason:
    "A skill's links start from its own folder, and the agent follows them when it needs the detail. No runtime checks them, so a missing file shows only as a worse answer." +
    ' In a skill that `skills-lock.json` lists as installed, and for a folder outside the skill, it is information.',
  evidence: { basis: 'specified', source: 'the Agent Skills specification' },
  kinds: (kind) => kind.role === 'skill',
  concernsPublisher: true,
  examples: {
    wrong: { ...SKILL, '.claude/skills/notes/style.md': 'Keep it short.\n' },
    right: { ...SKILL, '.claude/skills/notes/references/style.md': 'Keep it short.\n' },
  },
  check({ project, path, document, data, place }, report) {
    if (place.neverLoaded) return;
    const folder = dirname(path);
    const dead = linkCandidates(document, data.bodyStart).filter((link) => {
      const written = link.path.replace(OWN_FOLDER, '');
      // The agent also tries the folder that it works in, and a linked skill's neighbours lie beside its source.
      const exists = (base: string): boolean => project.files.exists(resolve(base, written));
      return FILE_PATH.test(written) && ![folder, place.root, project.files.unlinked(folder)].some(exists);
    });
    const intoAbsentFolder = new Map<string, Problem[]>();
    for (const link of realLinks(document, data.bodyStart, dead)) {
      const written = link.path.replace(OWN_FOLDER, '');
      const target = resolve(folder, written);
      const meant = findMeant(project, folder, target);
      const text = meant && link.path.slice(0, -written.length) + writeSpaces(relative(folder, meant), 'percent');
      // A translation or a copy in the documentation leaves the bundled files behind on purpose.
      const isCopy = place.scope === 'collection' && project.relative(path).startsWith('docs/');
      // Git keeps no empty folder, and one outside the skill is often where the output goes.
      const isProjectFolder = written.endsWith('/') && !isInside(folder, target);
      const problem: Problem = {
        range: link.range,
        severity: isCopy || isProjectFolder ? 'info' : 'warning',
        message: `The agent finds nothing at this link: ${quote(written)} does not exist${isInside(folder, target) ? " in the skill's folder" : ''}.`,
        fixes: text ? [{ title: `Change to ${text}`, safe: false, change: replaceChange(path, link.range, text) }] : [],
      };
      const holder = dirname(target);
      if (meant || isProjectFolder || project.files.exists(holder)) report(problem);
      else if (intoAbsentFolder.has(holder)) intoAbsentFolder.get(holder)?.push(problem);
      else intoAbsentFolder.set(holder, [problem]);
    }
    // A folder that was left behind in a copy is one fault, however many links lead into it.
    for (const [holder, problems] of intoAbsentFolder) {
      const [first, ...others] = problems as [Problem, ...Problem[]];
      const message = `The agent finds nothing at this link or ${count(others.length, 'other')}: the folder ${quote(relative(folder, holder))} does not exist.`;
      const related = others.map(({ range }) => ({ path, range, message: 'Another link into that folder.' }));
      report(others.length > 0 ? { ...first, message, related } : first);
    }
  },
};
