import {
  MAX_ALIAS_VALUES,
  MAX_DATA_LENGTH,
  MAX_DATA_VALUES,
  MAX_FILE_BYTES,
  MAX_MARKS,
  MAX_NESTING,
  sizeInWords,
} from '../limits';
import { limitOf } from '../syntax/tree';
import { lineAround } from '../text';
import { count } from '../words';
import type { Rule } from './rule';

export const unreadableFile: Rule = {
  id: 'unreadable-file',
  severity: 'warning',
  summary: 'A file or folder could not be checked.',
  reason:
    `Agentwright reads regular UTF-8 files of up to ${sizeInWords(MAX_FILE_BYTES)} and ${count(MAX_MARKS, 'line')} and ` +
    'markup characters (``@ $ [ { < ` *``). ' +
    `Their data may be ${sizeInWords(MAX_DATA_LENGTH.json)} of JSON or ${sizeInWords(MAX_DATA_LENGTH.yaml)} of YAML, JSON5 or TOML, ` +
    `nested up to ${MAX_NESTING} levels. JSON and YAML may hold ${count(MAX_DATA_VALUES, 'value')}, and aliases may add ` +
    `${count(MAX_ALIAS_VALUES, 'value')}. Anything else is refused, as is a folder that cannot be listed, and the other ` +
    'files are still checked.',
  evidence: { basis: 'specified', source: "Agentwright's own limits" },
  kinds: () => true,
  examples: {
    wrong: { '.agentwright.json': '-> missing.json' },
    right: { '.agentwright.json': '{}\n' },
  },
  check(file, report) {
    const cause = file.document.refusal ?? limitOf(file.data);
    if (!cause) return;
    const { start, end } = lineAround(file.text, 0);
    report({ range: { start, end: Math.min(end, start + 80) }, message: `This file was not checked: ${cause}.` });
  },
};
