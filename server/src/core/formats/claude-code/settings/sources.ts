import { child } from '../../../paths';
import type { Project } from '../../../project/project';
import { findSchemaFaults } from '../../../schema/validate';
import { strictJson } from '../../../syntax/dialects';
import type { Document } from '../../../syntax/document';
import { type DataNode, limitOf } from '../../../syntax/tree';
import { repositoryRoot } from '../../places';
import { managedFolder, userFolder } from '../folders';
import { FILE_IS_VOID } from './kinds';
import { strayHooks } from './stray-hooks';

export interface SettingsSource {
  path: string;
  scope: 'user' | 'project' | 'local' | 'managed';
  document: Document;
  root: DataNode | undefined;
  /** One fault can make Claude Code drop the whole file, deny rules included. */
  isVoid: boolean;
  /** Why we did not read the file, so that its rules are unknown. */
  unread?: string;
}

function hasFatalValue(document: Document): boolean {
  const { root } = document.read(strictJson);
  if (!root) return false;
  const { invalid, missing } = findSchemaFaults('claude-code/settings', root);
  const isFatal = [...invalid, ...missing].some(({ view }) => view.inherited('x-invalid')?.effect === FILE_IS_VOID);
  return isFatal || strayHooks(root).length > 0;
}

/** The settings files that exist for a start folder, from the weakest to the strongest. */
export function settingsSources(project: Project, folder: string): SettingsSource[] {
  const places = new Map<string, SettingsSource['scope']>([
    [child(folder, '.claude/settings.json'), 'project'],
    [child(repositoryRoot(folder, project) ?? folder, '.claude/settings.local.json'), 'local'],
    [child(folder, '.claude/settings.local.json'), 'local'],
    [child(managedFolder(project.host), 'managed-settings.json'), 'managed'],
  ]);
  const user = child(userFolder(project.host), 'settings.json');
  places.delete(user);
  return [[user, 'user'] as const, ...places].flatMap(([path, scope]) => {
    const document = project.files.document(path);
    if (!document) return [];
    const { root, problems } = document.read(strictJson);
    // What a bad value costs in managed settings is not established, so their rules are taken to hold.
    const isVoid =
      problems.some(({ code }) => code !== 'limit') || (scope !== 'managed' && document.read(hasFatalValue));
    return [{ path, scope, document, root, isVoid, unread: document.refusal ?? limitOf(document.read(strictJson)) }];
  });
}
