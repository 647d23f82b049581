import { child } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { Document } from '../../syntax/document';
import { parseJson } from '../../syntax/json';
import { entriesOf, nodeAt, stringAt } from '../../syntax/tree';
import { skillFolderName } from '../skill-places';

function fetchedNames({ text }: Document): Set<string> {
  const entries = entriesOf(nodeAt(parseJson(text, { lenient: false }).root, 'skills'));
  return new Set(entries.filter(({ value }) => stringAt(value, 'sourceType') !== 'local').map(({ key }) => key));
}

/** Whether an installer's lock file, given from the root, lists the skill as fetched from elsewhere. */
export function isListedInLock({ project, place, path, kind }: AgentFile, lock: string): boolean {
  if (kind.role !== 'skill' || place.scope === 'collection') return false;
  return project.files.document(child(place.root, lock))?.read(fetchedNames).has(skillFolderName(path)) === true;
}
