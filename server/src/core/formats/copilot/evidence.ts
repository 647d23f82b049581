import type { Rule } from '../../rules/rule';

export const OBSERVED: Rule['evidence'] = { basis: 'observed', source: 'GitHub Copilot CLI 1.0.102' };
export const DOCUMENTED: Rule['evidence'] = { basis: 'documented', source: "VS Code's documentation" };
