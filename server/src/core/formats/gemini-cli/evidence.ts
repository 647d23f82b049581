import type { Rule } from '../../rules/rule';

export const OBSERVED: Rule['evidence'] = { basis: 'observed', source: 'Gemini CLI 0.72.0' };
