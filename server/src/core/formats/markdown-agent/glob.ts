import { globMatcher } from '../../globs';
import { child, relative } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import { targetOf } from './imports';

const MAX_ENTRIES = 20_000;
const MAX_STARS = 6;

/** Up to `limit` files that a glob import matches; undefined if we cannot or may not look at them all. */
export function filesMatching(task: AgentFile, pattern: string, limit: number): string[] | undefined {
  const { project } = task;
  const parts = pattern.split('/');
  const firstMagic = parts.findIndex((part) => /[*?[{]/.test(part));
  const base = targetOf(task, task.path, parts.slice(0, firstMagic).join('/') || '.');
  const glob = parts.slice(firstMagic).join('/');
  if (!project.mayShow(base) || glob.length > 200 || (glob.match(/\*+/g)?.length ?? 0) > MAX_STARS) return undefined;
  const matches = globMatcher([glob], { noextglob: true });
  const depth = glob.includes('**') ? Number.POSITIVE_INFINITY : parts.length - firstMagic;
  const found: string[] = [];
  const pending: [folder: string, level: number][] = [[base, 1]];
  let seen = 0;
  for (const [folder, level] of pending) {
    for (const { name, type, isLink } of project.files.list(folder)) {
      const path = child(folder, name);
      if (++seen > MAX_ENTRIES) return undefined;
      if (type === 'file' && matches(relative(base, path)) && found.push(path) >= limit) return found;
      if (type === 'folder' && !isLink && level < depth && name !== '.git' && name !== 'node_modules')
        pending.push([path, level + 1]);
    }
  }
  return found;
}
