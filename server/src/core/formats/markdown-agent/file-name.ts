import { basename } from '../../paths';
import { nearest } from '../../words';
import { engineNames } from './engines';

export interface TaskName {
  name: string;
  /** The last part before `.md`, which is the engine if such a program exists. */
  suffix: string | undefined;
  isInteractive: boolean;
}

/** Reads `NAME.md`, `NAME.ENGINE.md` and `NAME.i.ENGINE.md`. */
export function parseFileName(path: string): TaskName {
  const parts = basename(path).slice(0, -'.md'.length).split('.');
  const suffix = parts.length > 1 ? parts.pop() : undefined;
  const isInteractive = parts.length > 1 && parts.at(-1) === 'i';
  return { name: (isInteractive ? parts.slice(0, -1) : parts).join('.'), suffix, isInteractive };
}

/** The engine that a suffix is a slip for. Words such as "code" are near one by chance. */
export function intendedEngine(suffix: string): string | undefined {
  const isWord = suffix.length < 4 || /^(?:code[cdrs]?|druid|codex.|claus.|clade)$/i.test(suffix);
  return isWord || engineNames().includes(suffix) ? undefined : nearest(suffix, engineNames());
}
