// Claude Code's patterns are gitignore patterns; the model's globs are anchored.
import type { Document } from '../../../syntax/document';
import { expandBraces, pathPatterns, scopeOf } from '../memory/path-patterns';

/** `floats` says whether `name/**` matches at any depth, as it does everywhere but in an allow rule. */
export function anchored(pattern: string, floats: boolean): string {
  const glob = pattern.replace(/\/$/, '/**');
  if (glob.startsWith('/')) return glob.slice(1);
  const name = floats || pattern.endsWith('/') ? glob.replace(/\/\*\*$/, '') : glob;
  return name.includes('/') || name === '**' ? glob : `**/${glob}`;
}

/** The globs of `paths`, for a file that serves `folder`; undefined if it always loads. */
export function readScope(document: Document, folder: string): string[] | undefined {
  if (!scopeOf(document)) return undefined;
  const patterns = document.read(pathPatterns).flatMap(({ written }) => expandBraces(written));
  return patterns.flatMap((pattern) => {
    const sign = pattern.startsWith('!') ? '!' : '';
    const glob = sign + (folder && `${folder}/`) + anchored(pattern.slice(sign.length).replace(/^\.\//, '/'), true);
    const mayBeFolder = !/[.*][^/.*]*$/.test(glob);
    return mayBeFolder ? [glob, `${glob}/**`] : glob;
  });
}

export function spellScope(globs: readonly string[] | undefined): string[] | undefined {
  return globs?.map((signed) => {
    const glob = signed.replace(/^!/, '');
    return signed.slice(0, -glob.length) + (anchored(glob, true) === glob ? glob : `/${glob}`);
  });
}
