import type { Rule } from '../../rules/rule';

export const OBSERVED: Rule['evidence'] = { basis: 'observed', source: 'Codex 0.177.4' };
