import { editChange } from '../../../change';
import type { AgentFile } from '../../../project/agent-file';
import type { Fix, Problem, Rule } from '../../../rules/rule';
import { isWellFormed } from '../../../rules/schema-faults';
import { entryRange, renameKey, replaceValue } from '../../../syntax/edits';
import { entriesOf, isString, type MapEntry, plainValue } from '../../../syntax/tree';
import { nearest, quote } from '../../../words';
import { engineNamed } from '../engines';
import { OBSERVED } from '../evidence';
import { parseFileName } from '../file-name';
import { TASK } from '../kinds';
import { programName, programOf } from '../program';
import { systemKeys } from '../variables';

function rename(file: AgentFile, entry: MapEntry, key: string): Fix[] {
  return file.entry(key)
    ? []
    : [{ title: `Rename to "${key}"`, safe: false, change: editChange(file.path, renameKey(entry, key, 'yaml')) }];
}

function problemOf(file: AgentFile, entry: MapEntry): Problem | undefined {
  const { key, keyRange, value } = entry;
  const program = programName(file);
  const isMdflow = file.derive(programOf) === 'mdflow';
  const range = entryRange(entry);
  const { suffix = '', isInteractive } = parseFileName(file.path);
  if (key === '_interactive' || key === '_i') {
    const written = plainValue(value);
    if (written === false && isInteractive)
      return { range, message: `${program} runs this task interactively: the ".i." in its name wins.` };
    if (written === false || !/^(?:false|no|off|0)$/i.test(String(written))) return undefined;
    const change = editChange(file.path, { ...replaceValue(file.text, value, false, 'yaml'), text: 'false' });
    const message = `${program} runs this task interactively: only the boolean false turns that off.`;
    return { range, message, fixes: [{ title: 'Change to false', safe: false, change }] };
  }
  if (/^(?:engine|_?tool)$/.test(key) && isString(value) && engineNamed(suffix) && value.value !== suffix) {
    return { range, message: `mdflow runs ${suffix}, not ${quote(value.value)}: the file name wins.` };
  }
  if (key === '_inputs' && value.type === 'list' && value.items.length > 0) {
    return {
      range: keyRange,
      message:
        'mdflow binds nothing to a list of names. Use {{ _1 }} for an argument, or give each name a mapping with a "type".',
    };
  }
  if (isMdflow && /^\$[A-Za-z]/.test(key)) {
    return {
      range: keyRange,
      message: `mdflow drops this key: its variables start with "_".`,
      fixes: rename(file, entry, `_${key.slice(1)}`),
    };
  }
  if (isMdflow && /^\$(?!1$)\d+$/.test(key))
    return { range: keyRange, message: 'mdflow passes only the body to the engine, so only $1 has an effect.' };
  if (!key.startsWith('_') || systemKeys().includes(key) || file.text.includes(key, file.data.bodyStart))
    return undefined;
  const near = nearest(
    key,
    systemKeys().filter((each) => each.startsWith('_') && each.length > 4),
  );
  const meant = near ?? (key === '_engine' || key === '_model' ? key.slice(1) : undefined);
  if (!meant) return undefined;
  return {
    range: keyRange,
    message: `${program} takes this for a variable that nothing uses: the key is "${meant}".`,
    fixes: rename(file, entry, meant),
  };
}

export const markdownAgentIneffectiveKey: Rule = {
  id: 'markdown-agent-ineffective-key',
  severity: 'warning',
  summary: "One of a task's own keys does not do what it says.",
  reason:
    'The file name beats `engine` and `_interactive`, and any value but `false` makes a run interactive. ' +
    'An unknown `_key` is the default of a variable, so a misspelt one draws no complaint.',
  evidence: OBSERVED,
  kinds: [TASK],
  examples: {
    wrong: { 'review.claude.md': '---\n_interactive: "false"\n---\nReview the change.\n' },
    right: { 'review.claude.md': '---\n_interactive: false\n---\nReview the change.\n' },
  },
  check(file, report) {
    if (!isWellFormed(file)) return;
    for (const entry of entriesOf(file.data.root)) {
      const problem = problemOf(file, entry);
      if (problem) report(problem);
    }
  },
};
