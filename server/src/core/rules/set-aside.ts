// Files that are kept in a project without being meant to run where they lie.
import { basename, child, dirname, isInside, relative, stem } from '../paths';
import type { AgentFile } from '../project/agent-file';
import { plainValue } from '../syntax/tree';

const STORE =
  /(?:^|[/._-])(?:archived?|archives|backups?|bak|deprecated|fixtures?|testdata|vendor|third[_-]party)(?:[\d._-]*)(?:\/|$)/i;
/** A whole setup below one of these is what a test feeds to a program, or what a run left behind. */
const TRIAL = /(?:^|\/)[._]*(?:tests?|e2e|evals?|benchmarks?|snapshots?|runs|tmp|old|legacy|worktrees)_*\//i;
/** Inside a runtime's folder, "backup" and "fixtures" may well name what the prompts are about. */
const RETIRED = /(?:^|\/)[._]*(?:archived|deprecated|archive)_*(?:\/|$)/i;
/** Plugins below one of these are there to be read or copied. */
const SAMPLES = /(?:^|[/._-])references?\/[^/]|(?:^|\/)plugins\/[^/]+\/skills\/[^/]+\/$|(?:^|\/)[._]template\/$/i;
const BLANK_FORM = /^_?template$|^_.*template|\.template$/i;
const TEMPLATES = /(?:^|\/)[._]*templates?(?:\/|$)/i;
const BLANK = /\{\{[A-Z][A-Z\d_]*\}\}/;

/** Whether the author says so in the frontmatter, or in a notice at the top of the runtime's folder. */
function isMarkedRetired(file: AgentFile): boolean {
  const { project, place, path, format } = file;
  if (file.data.syntax === 'yaml' && plainValue(file.node('archived')) === true) return true;
  const [top = ''] = relative(place.root, path).split('/', 1);
  return format.folders.includes(top) && project.files.isFile(child(place.root, `${top}/DEPRECATED.md`));
}

/** Whether it is plain text that goes with the subagent beside it, as `scout.soul.md` does with `scout.md`. */
function isCompanion({ project, path, kind, data }: AgentFile): boolean {
  const main = kind.role === 'subagent' && !data.range && /^(.+)\.(?!agents?\.)[a-z-]+\.md$/.exec(path)?.[1];
  return Boolean(main) && ['.md', '.agent.md'].some((ending) => project.files.isFile(main + ending));
}

/** Whether it waits below `templates` to be filled in. A runtime's folder there is copied out as it is, faults included. */
function isUnfilledTemplate({ project, place, path, text }: AgentFile): boolean {
  const folder = project.relative(place.scope === 'collection' ? dirname(dirname(path)) : place.root);
  return TEMPLATES.test(folder) && !/(?:^|\/)\./.test(project.relative(path)) && BLANK.test(text);
}

/** Whether the file is stored, tested, translated or there to be filled in, and so is not meant to run where it lies. */
export function isSetAside(file: AgentFile): boolean {
  const { project, place, path, kind } = file;
  if (!isInside(project.root, path)) return false;
  if (isMarkedRetired(file) || isCompanion(file) || isUnfilledTemplate(file)) return true;
  // A skill's own folder says what it does.
  const entry = kind.role === 'skill' ? dirname(path) : path;
  if (entry === project.root) return false;
  const holder = project.relative(dirname(entry));
  if (RETIRED.test(holder) || BLANK_FORM.test(entry === path ? stem(path) : basename(entry))) return true;
  if (place.scope === 'collection') return STORE.test(holder) || TRIAL.test(`${holder}/`) || holder.startsWith('docs/');
  const root = isInside(project.root, place.root) ? project.relative(place.root) : '';
  // A plugin's own folder, like a skill's, says what it does.
  const above = place.scope === 'plugin' ? root.slice(0, root.lastIndexOf('/') + 1) : root;
  return STORE.test(above) || TRIAL.test(above) || (place.scope === 'plugin' && SAMPLES.test(`${root}/`));
}
