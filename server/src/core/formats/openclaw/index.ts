import { type Format, joinParts } from '../format';
import { automation } from './automation';
import { context } from './context';
import { converter } from './convert';
import { STATE_FOLDER } from './folders';
import { scaffolds } from './scaffolds';
import { skills } from './skills';
import { isInstalled } from './skills/installed';
import { workspace } from './workspace';

const USER_FILES = ['openclaw.json', 'cron/jobs.json', 'skills'];
const STATE = ['agents', 'browser', 'credentials', 'logs', 'media', 'sandboxes'];

export const openclaw: Format = {
  id: 'openclaw',
  name: 'OpenClaw',
  isRuntime: true,
  folders: [STATE_FOLDER],
  skippedFolders: STATE.map((name) => `${STATE_FOLDER}/${name}`),
  surroundings: (_root, { home }) => [
    `${home}/.agents/skills`,
    ...USER_FILES.map((name) => `${home}/${STATE_FOLDER}/${name}`),
  ],
  isInstalled,
  context,
  ...joinParts(skills, workspace, automation),
  converter,
  scaffolds,
};
