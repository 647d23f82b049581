import type { Rule } from '../../rules/rule';

export const OBSERVED: Rule['evidence'] = { basis: 'observed', source: 'Claude Code 2.1.358' };
export const DOCUMENTED: Rule['evidence'] = { basis: 'documented', source: "Claude Code's documentation" };
