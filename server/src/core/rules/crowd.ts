import type { Severity } from './rule';

/** From this many files on, one cause is one decision. */
const CROWD = 4;

/** Of many files with one fault, the first draws the warning and counts the others, which are information. */
export function placeInCrowd(path: string, alike: readonly string[]): { severity: Severity; others: number } {
  if (alike.length < CROWD) return { severity: 'warning', others: 0 };
  return alike[0] === path ? { severity: 'warning', others: alike.length - 1 } : { severity: 'info', others: 0 };
}
