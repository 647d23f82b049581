import { child } from '../../../paths';
import { plainText } from '../../../syntax/dialects';
import type { FileKind } from '../../format';
import { holderOf } from '../../places';

const SECRET_LINE = /^[^#!\n]{0,200}(?:\.env\b|secret|credential|\.pem\b|\.key\b|private)/im;
const DENIES_READING = /"deny"[^\]]{0,5000}"Read\(/;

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
    // Searches skip what Git ignores anyway, so only a secret that no rule guards is worth a warning.
    const exposesSecret = SECRET_LINE.test(project.files.document(path)?.text ?? '') && !DENIES_READING.test(settings);
    return {
      root,
      scope: 'project',
      standing: 'own',
      neverLoaded,
      highestSeverity: exposesSecret ? undefined : 'info',
    };
  },
  dialect: plainText,
};
