import { editChange } from '../../../change';
import type { AgentFile } from '../../../project/agent-file';
import type { Problem, Rule } from '../../../rules/rule';
import { isWellFormed } from '../../../rules/schema-faults';
import { renameKey } from '../../../syntax/edits';
import { entriesOf, isString, type MapEntry, plainValue } from '../../../syntax/tree';
import { span, type TextEdit } from '../../../text';
import { quote } from '../../../words';
import { becomesFlag, engineOf, flagFor, YAML_DATE } from '../command-line';
import { commonFlags } from '../engines';
import { OBSERVED } from '../evidence';
import { TASK } from '../kinds';
import { programName, programOf } from '../program';

function truthOf(word: string): boolean | undefined {
  if (/^(?:yes|on|true)$/i.test(word)) return true;
  return /^(?:no|off|false)$/i.test(word) ? false : undefined;
}

function problemOf(file: AgentFile, entry: MapEntry): Problem | undefined {
  const { key, keyRange, value } = entry;
  const program = programName(file);
  const flag = flagFor(key);
  const range = span(value.start, value.end);
  const fix = (title: string, edit: TextEdit): Problem['fixes'] => [
    { title, safe: false, change: editChange(file.path, edit) },
  ];
  if (file.derive(programOf) === 'mdflow' && key === 'args') {
    return {
      range: keyRange,
      message: 'mdflow passes this to the engine as --args. Its arguments are {{ _1 }}, {{ _2 }} and so on.',
    };
  }
  if (!becomesFlag(key, plainValue(value), program)) return undefined;
  if (value.type === 'map' || (value.type === 'list' && value.items.some(({ type }) => type === 'map'))) {
    const fixes = key === 'env' && !file.entry('_env') ? fix('Rename to "_env"', renameKey(entry, '_env', 'yaml')) : [];
    const isTemplate = file.text.startsWith('{{', value.start);
    const cause = isTemplate
      ? 'YAML reads the braces as a mapping, and flags are not templates'
      : 'a flag cannot hold a mapping';
    return {
      range: keyRange,
      message: `${program} passes ${quote(`${flag} [object Object]`)} to the engine: ${cause}.`,
      fixes,
    };
  }
  if (!isString(value)) return undefined;
  if (/\{\{\s*\w+\s*(?:\||\}\})/.test(value.value)) {
    return { range, message: `${program} passes this to the engine as it is: only the body is a template.` };
  }
  if (value.style === 'plain' && YAML_DATE.test(value.value)) {
    const message = `${program} reads this as a date, and passes it on spelt out with weekday and time.`;
    return { range, message, fixes: fix('Add quotes', { range, text: `"${value.value}"` }) };
  }
  const truth = truthOf(value.value);
  if (truth === undefined || commonFlags(engineOf(file, program)).get(key)?.type !== 'boolean') return undefined;
  const message = `${program} passes ${quote(`${flag} ${value.value}`)}, which turns the flag on and adds a stray word. Only true and false are switches.`;
  return { range, message, fixes: fix(`Change to ${truth}`, { range, text: String(truth) }) };
}

export const markdownAgentMangledFlag: Rule = {
  id: 'markdown-agent-mangled-flag',
  severity: 'warning',
  summary: 'A key reaches the engine as a flag that its author did not mean.',
  reason:
    'Every key that the program does not consume becomes a flag, unchecked. A mapping turns into `[object Object]`, ' +
    "`no` stays a word, and Liquid is not filled in. mdflow also passes on ma's `args` and `env`.",
  evidence: OBSERVED,
  kinds: [TASK],
  supersedes: ['misspelt-key'],
  examples: {
    wrong: { 'test.claude.md': '---\nenv:\n  CI: true\n---\nRun the tests of {{ _1 }}.\n' },
    right: { 'test.claude.md': '---\n_env:\n  CI: true\n---\nRun the tests of {{ _1 }}.\n' },
  },
  check(file, report) {
    if (!isWellFormed(file)) return;
    for (const entry of entriesOf(file.data.root)) {
      const problem = problemOf(file, entry);
      if (problem) report(problem);
    }
  },
};
