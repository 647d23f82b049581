import { basename, child, dirname } from '../paths';
import type { Document } from '../syntax/document';
import { parseJson } from '../syntax/json';
import { nodeAt, stringAt } from '../syntax/tree';
import type { AgentFile } from './agent-file';

function fetchedNames({ text }: Document): Set<string> {
  const skills = nodeAt(parseJson(text, { lenient: false }).root, 'skills');
  const entries = skills?.type === 'map' ? skills.entries : [];
  return new Set(entries.filter(({ value }) => stringAt(value, 'sourceType') !== 'local').map(({ key }) => key));
}

/** Whether the `skills` installer's lock file lists the skill as fetched from elsewhere, so that an update undoes edits. */
export function isInstalledSkill({ project, place, path, kind }: AgentFile): boolean {
  if (kind.role !== 'skill' || place.scope === 'collection') return false;
  const lock = project.files.document(child(place.root, 'skills-lock.json'));
  return lock?.read(fetchedNames).has(basename(dirname(path))) === true;
}
