import type { Knowledge } from './model';
import type { Output } from './output';

/** Copies the files to the same paths below `folder`, where the instructions that name them expect them. */
export function writeKnowledge(out: Output, items: readonly Knowledge[], folder = '.'): void {
  out.each(items, ({ name, origin }) => out.copy(folder, [{ path: name, source: origin.path }]));
}
