import { loadCore } from '../../../scripts/load-core.mjs';

let rules;

export function allRules() {
  rules ??= loadCore('rules/index.ts').allRules(loadCore('formats/index.ts').formats);
  return rules;
}
