import type { Rule } from '../../rules/rule';

/** Cursor was never run, so nothing about it is an error. */
export const DOCUMENTED: Rule['evidence'] = { basis: 'documented', source: "Cursor's documentation" };
