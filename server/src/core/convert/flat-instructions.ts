import { Field, type Instructions, type ScopedRule } from './model';
import type { Output } from './output';
import { writeInstructions } from './text';

/** For a target with a single instruction file: a subfolder's instructions join it, with a sentence on their scope. */
export function writeFlatInstructions(out: Output, item: Instructions | ScopedRule, path: string): void {
  if (item.type === 'rule' || item.folder === '') {
    writeInstructions(out, item, path);
    return;
  }
  const { name, origin, body, folder } = item;
  writeInstructions(
    out,
    { type: 'rule', name, origin, body, globs: new Field([`${folder}/**`], origin, 'folder') },
    path,
  );
}
