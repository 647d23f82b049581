import { entryOf } from '../syntax/tree';
import { quote } from '../words';
import type { Rule } from './rule';
import { droppedEntry, hasSchema, headOf, SCHEMA_EVIDENCE, schemaFaults, unknownKeys } from './schema-faults';

export const missingKey: Rule = {
  id: 'missing-key',
  severity: 'error',
  summary: 'A key that the runtime needs is absent.',
  reason: 'Without the key the runtime drops the entry or the file, usually without a word. The message says which.',
  evidence: SCHEMA_EVIDENCE,
  kinds: hasSchema,
  examples: {
    wrong: { '.claude/agents/scout.md': '---\nname: scout\n---\n\nFind the relevant files.\n' },
    right: {
      '.claude/agents/scout.md': '---\nname: scout\ndescription: Finds files.\n---\n\nFind the relevant files.\n',
    },
  },
  check(file, report) {
    const { missing } = file.derive(schemaFaults);
    for (const view of new Set(missing.map((fault) => fault.view))) {
      const beside = file.derive(unknownKeys).filter(({ map }) => map === view.node);
      // A misspelt key is one fault, and its own rule reports it.
      const misspelt = beside.map(({ mistake }) => mistake?.use);
      const absent = missing.filter((fault) => fault.view === view && !misspelt.includes(fault.key));
      const isBare = file.data.range === undefined;
      const wrapper = beside.find(({ isWrapper }) => isWrapper)?.entry;
      const wrapped = absent.filter(({ key }) => entryOf(wrapper?.value, key));
      for (const fault of isBare ? absent.slice(0, 1) : absent.filter((each) => wrapped.indexOf(each) < 1)) {
        const { path, key } = fault;
        const holder = fault === wrapped[0] ? wrapper : undefined;
        const outcome = view.child(key).inherited('x-missing') ?? view.inherited('x-invalid');
        if (!outcome || outcome.severity === 'off') continue;
        const lack = isBare ? 'it has no frontmatter' : `"${key}" is missing`;
        const cause = holder
          ? `"${key}" and the keys beside it belong one level up, not under ${quote(holder.key)}`
          : lack;
        const alsoLost = file.kind.lostWith?.(file);
        report({
          range: holder?.keyRange ?? headOf(file, path),
          severity: outcome.severity,
          effect: outcome.effect,
          disables: droppedEntry(file, path, outcome),
          message: `${outcome.effect}: ${cause}.${alsoLost ? ` ${alsoLost}` : ''}`,
        });
      }
    }
  },
};
