import { child } from '../../../paths';
import { plainText } from '../../../syntax/dialects';
import type { FileKind } from '../../format';
import { holderOf } from '../../places';

/** People expect it to work like `.gitignore`, and put secrets behind it. */
export const ignoreFileKind: FileKind = {
  id: 'claude-code/ignore-file',
  role: 'other',
  extensions: [''],
  locate(path, project) {
    const root = holderOf(path, '.claudeignore');
    if (root === undefined) return undefined;
    // Some projects enforce the file with a hook of their own.
    const settings = project.files.document(child(root, '.claude/settings.json'))?.text ?? '';
    if (/claude[-_]?ignore/i.test(settings)) return undefined;
    const neverLoaded =
      'it can still read all that is listed here; only Read(...) rules in "permissions.deny" stop that';
    return { root, scope: 'project', standing: 'own', neverLoaded };
  },
  dialect: plainText,
};
