import { child } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { Document } from '../../syntax/document';
import { parseJson } from '../../syntax/json';
import { entriesOf, nodeAt, stringAt } from '../../syntax/tree';
import { skillFolderName } from '../skill-places';

const IN_SKILL = /^(.*?)\/\.[\w-]+\/skills\/([^/]+)\//;

function fetchedNames({ text }: Document): Set<string> {
  const entries = entriesOf(nodeAt(parseJson(text, { lenient: false }).root, 'skills'));
  const fetched = entries.filter(({ value }) => stringAt(value, 'sourceType') !== 'local');
  // A name such as `react:components` is installed as `react-components`.
  return new Set(fetched.flatMap(({ key }) => [key, key.toLowerCase().replace(/[^\w.]+/g, '-')]));
}

/** Whether an installer's lock file, given from the root, lists the skill, or the one that holds the file, as fetched from elsewhere. */
export function isListedInLock({ project, place, path, kind }: AgentFile, lock: string): boolean {
  if (place.scope === 'collection') return false;
  const [root, name] =
    kind.role === 'skill' ? [place.root, skillFolderName(path)] : (IN_SKILL.exec(path)?.slice(1) ?? []);
  if (root === undefined || name === undefined) return false;
  return project.files.document(child(root, lock))?.read(fetchedNames).has(name) === true;
}
