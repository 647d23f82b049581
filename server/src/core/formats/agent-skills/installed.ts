// Files that an installer fetched or generated, so that an update undoes any edit.
import { child, isInside, relative } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import { isListedInLock } from '../shared/skill-locks';

const LOCKS = ['skills-lock.json', '.agents/.skill-lock.json'];

/** Kits that write their own prompts for each runtime: the start of those names, and what else the kit leaves at the root. */
const KITS: readonly (readonly [names: RegExp, marks: readonly string[]])[] = [
  [/\/speckit[.-]/, ['.specify']],
  [/\/(?:openspec|opsx)[/-]/, ['openspec']],
  [/\/bmad[/-]/i, ['_bmad', '.bmad', '.bmad-core']],
];

/** Such as `<!-- kit:managed -->` or `# KIT-MANAGED`, in a comment at the top. */
const MANAGED = /^(?:<!--|#) *(?:[a-z]+:managed|[A-Z]+-MANAGED)\b/m;

function isFromKit({ project, place, path }: AgentFile): boolean {
  if (!isInside(place.root, path) || place.scope === 'plugin' || place.scope === 'collection') return false;
  const written = relative(place.root, path);
  const has = (name: string): boolean => project.files.exists(child(place.root, name));
  if (/\/gsd[/-]/.test(written)) return has(`${written.split('/', 1)[0]}/gsd-file-manifest.json`);
  return KITS.some(([names, marks]) => names.test(written) && marks.some(has));
}

export function isInstalled(file: AgentFile): boolean {
  return LOCKS.some((lock) => isListedInLock(file, lock)) || isFromKit(file) || MANAGED.test(file.text.slice(0, 600));
}
