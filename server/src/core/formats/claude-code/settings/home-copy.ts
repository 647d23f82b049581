import { child } from '../../../paths';
import type { Project } from '../../../project/project';

const IN_USER_FOLDER = /(?:~|\$HOME|\$\{HOME\})\/(\.claude\/[\w./-]{1,200})/g;

/** Settings that start scripts from `~/.claude` which lie beside them are a copy of that folder. */
export function mirrorsHome({ files, memo }: Project, folder: string): boolean {
  return memo.summary(`mirrors-claude-home:${folder}`, () => {
    const text = files.document(child(folder, '.claude/settings.json'))?.text ?? '';
    return [...text.matchAll(IN_USER_FOLDER)].some(([, path = '']) => files.isFile(child(folder, path)));
  });
}
