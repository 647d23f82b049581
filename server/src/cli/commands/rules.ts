import type { Command } from 'commander';
import { Refusal } from '../../core/errors';
import { formats } from '../../core/formats';
import { rulesById } from '../../core/rules';
import { rulePage } from '../../core/rules/page';
import { nearest, quote } from '../../core/words';
import { paint, print } from '../terminal';

function listRules(): string {
  const rules = [...rulesById(formats).values()].map(([first]) => first);
  const width = Math.max(...rules.map(({ id }) => id.length));
  return rules
    .map(({ id, severity, summary }) => `${paint('bold', id.padEnd(width))}  ${severity.padEnd(7)}  ${summary}`)
    .join('\n');
}

function explainRule(id: string): string {
  const rules = rulesById(formats);
  const variants = rules.get(id);
  if (variants) return rulePage(variants).trimEnd();
  const near = nearest(id, [...rules.keys()]);
  const advice = near ? `Did you mean ${near}?` : '"agentwright rules" lists them.';
  throw new Refusal(`There is no rule ${quote(id)}. ${advice}`);
}

export function addRules(program: Command): void {
  program
    .command('rules')
    .description('list the rules, or explain one')
    .argument('[rule]', "a rule's id")
    .action((id: string | undefined) => print(id === undefined ? listRules() : explainRule(id)));
}
