import type { Command } from 'commander';
import { Refusal } from '../../core/errors';
import { formats } from '../../core/formats';
import { allRules } from '../../core/rules';
import { rulePage } from '../../core/rules/page';
import { nearest, quote } from '../../core/words';
import { paint, print } from '../terminal';

function showRules(id: string | undefined): void {
  const rules = allRules(formats).sort((a, b) => (a.id < b.id ? -1 : 1));
  if (id === undefined) {
    const width = Math.max(...rules.map((rule) => rule.id.length));
    print(
      rules
        .map((rule) => `${paint('bold', rule.id.padEnd(width))}  ${rule.severity.padEnd(7)}  ${rule.summary}`)
        .join('\n'),
    );
    return;
  }
  const rule = rules.find((each) => each.id === id);
  const near = nearest(
    id,
    rules.map((each) => each.id),
  );
  if (!rule)
    throw new Refusal(
      `There is no rule ${quote(id)}. ${near ? `Did you mean ${near}?` : '"agentwright rules" lists them.'}`,
    );
  print(rulePage(rule).trimEnd());
}

export function addRules(program: Command): void {
  program
    .command('rules')
    .description('list the rules, or explain one')
    .argument('[rule]', "a rule's id")
    .action(showRules);
}
