import { writeSpaces } from '../features/path-completion';
import { addTo } from '../groups';
import { basename, child, dirname, isInside, relative, resolve } from '../paths';
import type { AgentFile } from '../project/agent-file';
import type { Project } from '../project/project';
import { linkCandidates, realLinks } from '../syntax/links';
import { lineBefore, overlaps, type Range, span } from '../text';
import { count, quote } from '../words';
import { changeTo } from './fixes';
import type { Problem, Rule } from './rule';

/** What runtimes let stand for the skill's own folder. */
const OWN_FOLDER = /^(?:\$\{\w*SKILL_DIR\}|\{baseDir\})\//;
/** Anything else is a stand-in such as `(url)`, a web route, or a pattern. */
const FILE_PATH = /^(?![/~]|www\.|path\/to\/)[^{}$*<>[\]|"'`…]*(?:\.[A-Za-z]\w{0,5}|\/)$/;

/** What lies in the project that the skill works on, or shows how a link is written, rather than coming with the skill. */
const NOT_BUNDLED = /^(?:\.\/)?(?:docs?|src|specs?|\.\w[^/]*)\/|\.(?:png|jpe?g|gif|svg|webp)$/i;

/** What a repository keeps for its visitors. */
const FOR_PEOPLE = /(?:^|\/)(?:CONTRIBUTING|LICEN[CS]E|CHANGELOG|CODE_OF_CONDUCT|SECURITY)(?:\.\w+)?$/;
/** A badge or a trail of breadcrumbs, up to the link. */
const ORNAMENT = /\[!\[.*\)\]\($|^> \[[^\]]*\]\($/;

/** The file that a link with too few or too many `../` was meant to reach. */
function fromRoot({ project, place }: AgentFile, written: string): string | undefined {
  const path = written.startsWith('../') ? resolve(place.root, written.replace(/^(?:\.\.\/)+/, '')) : undefined;
  return path && project.files.isFile(path) ? path : undefined;
}

/** Whether the link can be right where the skill is used: beside other skills, in another project, or after a first run. */
function dependsOnSurroundings({ project, path }: AgentFile, written: string, target: string): boolean {
  // Git keeps no empty folder.
  if (written.endsWith('/')) return true;
  if (project.files.isFolder(dirname(target))) return false;
  return !isInside(dirname(path), target) || NOT_BUNDLED.test(written);
}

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

/** Markdown samples as their author meant them: a fence with a language nests, although its end closes the outer one. */
function markdownSamples(text: string): Range[] {
  const samples: Range[] = [];
  const open: { start: number; marks: string; language: string }[] = [];
  for (const { 1: marks = '', 2: rest = '', index } of text.matchAll(/^[ \t]*(`{3,}|~{3,})([^`\n]*)$/gm)) {
    const [inner, language] = [open.at(-1), rest.trim()];
    if (inner && !marks.startsWith(inner.marks)) continue;
    if (!inner || language) open.push({ start: index, marks, language });
    else if (open.pop() && /^(?:markdown|md)$/i.test(inner.language)) samples.push(span(inner.start, index));
  }
  return samples;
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
    ' It is information where the link can be right elsewhere: it leads to a folder, to a skill that is not installed, or into an absent folder of the project. So is a badge, a breadcrumb, and a file for visitors such as `CONTRIBUTING.md`.' +
    ' A link in a fenced Markdown sample is not reported, even where a nested fence ends the sample early.',
  evidence: { basis: 'specified', source: 'the Agent Skills specification' },
  kinds: (kind) => kind.role === 'skill',
  examples: {
    wrong: { ...SKILL, '.claude/skills/notes/style.md': 'Keep it short.\n' },
    right: { ...SKILL, '.claude/skills/notes/references/style.md': 'Keep it short.\n' },
  },
  check(file, report) {
    const { project, path, document, data, place } = file;
    if (place.neverLoaded) return;
    const folder = dirname(path);
    const dead = linkCandidates(document, data.bodyStart).filter((link) => {
      const written = link.path.replace(OWN_FOLDER, '');
      // The agent also tries the folder that it works in, and a linked skill's neighbours lie beside its source.
      const exists = (base: string): boolean => project.files.exists(resolve(base, written));
      return FILE_PATH.test(written) && ![folder, place.root, project.files.unlinked(folder)].some(exists);
    });
    const intoAbsentFolder = new Map<string, Problem[]>();
    const links = realLinks(document, data.bodyStart, dead);
    const samples = links.length > 0 ? markdownSamples(file.text) : [];
    for (const link of links) {
      if (samples.some((sample) => overlaps(sample, link.range))) continue;
      const written = link.path.replace(OWN_FOLDER, '');
      const target = resolve(folder, written);
      const meant = fromRoot(file, written) ?? findMeant(project, folder, target);
      const text = meant && link.path.slice(0, -written.length) + writeSpaces(relative(folder, meant), 'percent');
      // Git keeps no empty folder, and one outside the skill is often where the output goes.
      const isProjectFolder = written.endsWith('/') && !isInside(folder, target);
      const isOrnament = FOR_PEOPLE.test(written) || ORNAMENT.test(lineBefore(file.text, link.range.start));
      const problem: Problem = {
        range: link.range,
        severity: !meant && (isOrnament || dependsOnSurroundings(file, written, target)) ? 'info' : 'warning',
        // What a skill needs comes with it; a link beyond its folder is mostly further reading.
        isSlight: !isInside(folder, target),
        absent: meant ? undefined : target,
        message: `The agent finds nothing at this link: ${quote(written)} does not exist${isInside(folder, target) ? " in the skill's folder" : ''}.`,
        fixes: text ? [changeTo(path, link.range, text)] : [],
      };
      const holder = dirname(target);
      if (meant || isProjectFolder || project.files.exists(holder)) report(problem);
      else addTo(intoAbsentFolder, holder, problem);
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
