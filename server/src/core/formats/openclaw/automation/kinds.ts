import { basename, dirname } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import type { Project } from '../../../project/project';
import { json5File } from '../../../syntax/json5';
import { type DataNode, entryOf, itemsOf, nodeAt, plainValue } from '../../../syntax/tree';
import { contains } from '../../../text';
import type { FileKind } from '../../format';
import { holderOf, placeAt } from '../../places';
import { isWorkspace, STATE_FOLDER } from '../folders';

export const JOBS_KIND = 'openclaw/jobs';
export const CONFIG_KIND = 'openclaw/config';

/** Other schedulers have a `cron/jobs.json` too, but not these words. */
const OWN_WORDS = /sessionTarget|agentTurn|systemEvent/;

function served(folder: string): string {
  return basename(folder) === STATE_FOLDER ? dirname(folder) : folder;
}

export const jobsKind: FileKind = {
  id: JOBS_KIND,
  role: 'task',
  extensions: ['.json'],
  locate(path, project) {
    const holder = holderOf(path, 'cron/jobs.json');
    if (holder === undefined) return undefined;
    const isOwn = served(holder) !== holder || OWN_WORDS.test(project.files.document(path)?.text ?? '');
    return isOwn ? placeAt(served(holder), project) : undefined;
  },
  dialect: json5File,
  schema: JOBS_KIND,
  onSyntaxError: { severity: 'warning', effect: 'OpenClaw cannot import these jobs' },
  whyIdle(file, range) {
    const job = jobsOf(file).find((each) => contains(each, range));
    return plainValue(nodeAt(job, 'enabled')) === false ? 'The job is switched off.' : undefined;
  },
};

/** Packages describe their tools in an `openclaw.json` of their own design, which OpenClaw never reads. */
function isManifest(path: string, project: Project): boolean {
  const root = project.files.document(path)?.read(json5File).root;
  const has = (key: string): boolean => entryOf(root, key) !== undefined;
  return ['name', 'description', 'version'].some(has) && !['gateway', 'channels', 'meta', 'models'].some(has);
}

export const configKind: FileKind = {
  id: CONFIG_KIND,
  role: 'settings',
  extensions: ['.json'],
  locate(path, project) {
    const holder = holderOf(path, 'openclaw.json');
    if (holder === undefined) return undefined;
    // People keep a copy of the state folder, or of the file beside their workspace, in a repository.
    const isOwn =
      served(holder) !== holder ||
      ((holder === project.root || isWorkspace(holder, project)) && !isManifest(path, project));
    return isOwn ? placeAt(served(holder), project) : undefined;
  },
  dialect: json5File,
  schema: CONFIG_KIND,
  onSyntaxError: { severity: 'error', effect: 'OpenClaw refuses the configuration' },
};

export function jobsOf(file: AgentFile): DataNode[] {
  return itemsOf(file.node('jobs') ?? file.data.root);
}
