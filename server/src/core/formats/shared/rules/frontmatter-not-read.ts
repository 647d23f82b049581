import { replaceChange } from '../../../change';
import type { AgentFile } from '../../../project/agent-file';
import type { Fix, Rule } from '../../../rules/rule';
import { SCHEMA_EVIDENCE } from '../../../rules/schema-faults';
import { afterOpener, findFrontmatter } from '../../../syntax/frontmatter';
import { lineAround, lineBreakOf, type Range, span, textStart } from '../../../text';
import { traitsOf } from './traits';

interface Fault {
  range: Range;
  cause: string;
  fixes: Fix[];
}

const KEY_LINE = /^[A-Za-z_][\w-]*:(?:\s|$)/;
const DATA_LINE = /^(?:[A-Za-z_][\w-]*:(?:\s|$)|[ \t]+\S|- )/;

function startsWithKey(text: string, offset: number): boolean {
  return KEY_LINE.test(text.slice(offset, offset + 100));
}

/** Where the first `---` stands when only blank lines and HTML comments come before it. */
function afterPreamble(text: string): number {
  let at = textStart(text);
  for (;;) {
    while (/\s/.test(text[at] ?? '')) at++;
    const commentEnd = text.startsWith('<!--', at) ? text.indexOf('-->', at) : -1;
    if (commentEnd < 0) return at;
    at = commentEnd + 3;
  }
}

function unclosed({ text, path }: AgentFile, start: number): Fault {
  let line = lineAround(text, start);
  while (line.start < text.length && DATA_LINE.test(text.slice(line.start, line.end))) {
    const next = text.indexOf('\n', line.end);
    line = next < 0 ? span(text.length) : lineAround(text, next + 1);
  }
  const lineBreak = lineBreakOf(text);
  const isBadCloser = /^(?:-{2,}|\.{3})\s*$/.test(text.slice(line.start, line.end));
  const closer = `${text[line.start - 1] === '\n' ? '' : lineBreak}---${lineBreak}`;
  const change = isBadCloser ? replaceChange(path, line, '---') : replaceChange(path, span(line.start), closer);
  return {
    range: lineAround(text, 0),
    cause: 'no "---" line closes the frontmatter',
    fixes: [{ title: 'Close the frontmatter', safe: false, change }],
  };
}

function findFault(file: AgentFile): Fault | undefined {
  const { text, path } = file;
  const first = textStart(text);
  const opener = afterPreamble(text);
  const start = afterOpener(text, opener);
  if (start === undefined || !startsWithKey(text, start)) return undefined;
  const block = findFrontmatter(text, opener);
  if (!block) return opener === first ? unclosed(file, start) : undefined;
  if (opener === first) {
    if (first === 0) return undefined;
    const change = replaceChange(path, span(0, 1), '');
    const fixes = [{ title: 'Remove the byte-order mark', safe: false, change }];
    return { range: lineAround(text, 0), cause: 'a byte-order mark comes before the frontmatter', fixes };
  }
  const preamble = text.slice(first, opener);
  const moved = text.slice(opener, block.bodyStart) + (preamble.trim() ? preamble : '');
  const change = replaceChange(path, span(first, block.bodyStart), moved);
  return {
    range: span(first, opener + 3),
    cause: 'the frontmatter does not start at the very top of the file',
    fixes: [{ title: 'Move the frontmatter to line 1', safe: false, change }],
  };
}

export const frontmatterNotRead: Rule = {
  id: 'frontmatter-not-read',
  severity: 'error',
  summary: 'The frontmatter is not on line 1, or is never closed, so the runtime does not see it.',
  reason:
    'A blank line or a comment before the first `---`, or a missing second one, turns the keys into ordinary text. ' +
    'Codex is also thrown by a byte-order mark. The message says whether the runtime drops the file or only its keys.',
  evidence: SCHEMA_EVIDENCE,
  kinds: (kind) => traitsOf(kind).onLostFrontmatter !== undefined,
  supersedes: ['missing-key', 'copilot-unusable-skill', 'agent-skills-byte-order-mark'],
  examples: {
    wrong: { '.github/skills/notes/SKILL.md': '\n---\nname: notes\ndescription: Writes notes.\n---\n\nWrite them.\n' },
    right: { '.github/skills/notes/SKILL.md': '---\nname: notes\ndescription: Writes notes.\n---\n\nWrite them.\n' },
  },
  check(file, report) {
    const outcome = traitsOf(file.kind).onLostFrontmatter;
    if (!outcome || outcome.severity === 'off' || file.data.range) return;
    const fault = findFault(file);
    if (!fault) return;
    const { range, cause, fixes } = fault;
    report({ range, severity: outcome.severity, message: `${outcome.effect}: ${cause}.`, fixes });
  },
};
