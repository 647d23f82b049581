import { child, dirname } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import { isListedInLock } from '../../shared/skill-locks';

const HUB_FOLDERS = ['.clawhub', '.clawdhub'];

/** Whether the skill was downloaded from ClawHub, which leaves a record in its folder and in the workspace. */
export function isInstalled(file: AgentFile): boolean {
  if (file.kind.role !== 'skill') return false;
  const { files } = file.project;
  const folder = dirname(file.path);
  return (
    files.document(child(folder, '_meta.json'))?.text.includes('"publishedAt"') ||
    HUB_FOLDERS.some((hub) => files.isFile(`${folder}/${hub}/origin.json`) || isListedInLock(file, `${hub}/lock.json`))
  );
}
