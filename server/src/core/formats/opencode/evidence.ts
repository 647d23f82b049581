import type { Rule } from '../../rules/rule';

export const OBSERVED: Rule['evidence'] = { basis: 'observed', source: 'OpenCode 1.19.5' };
