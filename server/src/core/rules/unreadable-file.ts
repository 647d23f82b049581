import { isUtf8 } from 'node:buffer';
import {
  MAX_ALIAS_VALUES,
  MAX_DATA_LENGTH,
  MAX_DATA_VALUES,
  MAX_FILE_BYTES,
  MAX_MARKS,
  MAX_NESTING,
  sizeInWords,
} from '../limits';
import { dirname, resolve } from '../paths';
import type { AgentFile } from '../project/agent-file';
import { entriesOf, limitOf } from '../syntax/tree';
import { lineAround, span, textStart } from '../text';
import { count } from '../words';
import type { Problem, Rule } from './rule';

/** An arrow or a dash stands alone, and the prose reads as well without it. */
const LOST_IN_WORD = /[\p{L}\p{N}]\uFFFD|\uFFFD[\p{L}\p{N}]|\uFFFD{4}/u;

/** Only the bytes tell a replacement character that the author wrote from one that stands for a lost one. */
function isMisencoded({ project, path }: AgentFile): boolean {
  try {
    return project.files.isFile(path) && !isUtf8(project.host.readBytes(path));
  } catch {
    return false;
  }
}

function brokenLinkTarget({ project, path }: AgentFile): string | undefined {
  const written = project.files.entry(path)?.type === 'broken-link' ? project.host.readLink(path) : undefined;
  return written && resolve(dirname(path), written);
}

/** Such a file is still checked, but its other findings do not name the cause. */
function checkEncoding(file: AgentFile, report: (problem: Problem) => void): void {
  const { text } = file;
  const lost = text.indexOf('\uFFFD');
  if (lost >= 0 && isMisencoded(file)) {
    const losesOnlySigns = lost >= file.data.bodyStart && !LOST_IN_WORD.test(text);
    const message = 'This character was not read: the file is not saved as UTF-8.';
    report({ range: span(lost, lost + 1), severity: losesOnlySigns ? 'info' : 'warning', message });
  }
  if (file.data.syntax === 'json' || text.includes('\n') || !text.trimEnd().includes('\r')) return;
  // A reader that has found frontmatter, or keys without a fault, takes such line ends.
  const { range, root, problems } = file.data;
  if ((range && range.start > textStart(text)) || (entriesOf(root).length > 0 && problems.length === 0)) return;
  const message = 'This file was read as one line: its lines end in a carriage return alone, not in LF or CRLF.';
  report({ range: span(0, text.indexOf('\r')), message });
}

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
    'files are still checked. A file in another 8-bit encoding, or with bare carriage returns for line ends, is checked ' +
    'as far as it can be read; where only signs between words are lost, that is information.',
  evidence: { basis: 'specified', source: "Agentwright's own limits" },
  kinds: () => true,
  concernsUser: true,
  examples: {
    wrong: { '.agentwright.json': '-> missing.json' },
    right: { '.agentwright.json': '{}\n' },
  },
  check(file, report) {
    const cause = file.document.refusal ?? limitOf(file.data);
    if (!cause) return void checkEncoding(file, report);
    const { start, end } = lineAround(file.text, 0);
    report({
      range: { start, end: Math.min(end, start + 80) },
      message: `This file was not checked: ${cause}.`,
      absent: brokenLinkTarget(file),
    });
  },
};
