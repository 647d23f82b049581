import { formats } from '../formats';
import { allRules, rulesById } from './index';
import { rulePage } from './page';
import type { Rule } from './rule';

function table(title: string, rules: readonly Rule[]): string[] {
  const rows = [...rules]
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .map(({ id, severity, summary }) => `| [${id}](${id}.md) | ${severity} | ${summary.replaceAll('|', '\\|')} |`);
  return rows.length === 0 ? [] : [`## ${title}`, ['| Rule | Up to | Fault |', '|---|---|---|', ...rows].join('\n')];
}

/** The pages of `docs/rules`, by file name. */
export function referencePages(): Map<string, string> {
  const index = [
    '# Rules',
    'Generated from the rules by `npm run docs`. `agentwright rules RULE` prints the same pages.',
    ...table('All formats', allRules([])),
    ...formats.flatMap((format) => table(format.name, format.rules)),
  ];
  const pages = [...rulesById(formats)].map(([id, variants]): [string, string] => [`${id}.md`, rulePage(variants)]);
  return new Map([['README.md', `${index.join('\n\n')}\n`], ...pages]);
}
