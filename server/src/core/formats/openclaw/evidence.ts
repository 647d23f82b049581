import type { Rule } from '../../rules/rule';

export const OBSERVED: Rule['evidence'] = { basis: 'observed', source: 'OpenClaw 2026.9.6' };
export const DOCUMENTED: Rule['evidence'] = { basis: 'documented', source: 'the manual and code of OpenClaw 2026.9.6' };
