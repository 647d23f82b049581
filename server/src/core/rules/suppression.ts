import type { AgentFile } from '../project/agent-file';
import type { Document } from '../syntax/document';
import { isInCode, markdownTree } from '../syntax/markdown';
import { locate } from '../syntax/tree';
import { lineAround, lineBreakOf, span, type TextEdit } from '../text';
import type { Finding } from './rule';

const COMMENT =
  /(?:<!--|#|\/\/|\/\*)[ \t]*agentwright-ignore[ \t]+([a-z\d]+(?:-[a-z\d]+)*(?:[ \t,]+[a-z\d]+(?:-[a-z\d]+)*)*)[^\n]*\n\s*/g;

/** Drops findings that start on the first line with text after an `agentwright-ignore RULE` comment. */
export function withoutSuppressed(findings: Finding[], document: Document): Finding[] {
  if (findings.length === 0 || !document.text.includes('agentwright-ignore')) return findings;
  const lineOf = (offset: number): number => document.lines.positionAt(offset).line;
  const silenced = new Set<string>();
  let stacked: string[] = [];
  let expected = -1;
  for (const comment of document.text.matchAll(COMMENT)) {
    // Several comments in a row all speak of the line after the last.
    stacked = [...(comment.index === expected ? stacked : []), ...(comment[1] as string).split(/[ \t,]+/)];
    expected = comment.index + comment[0].length;
    for (const rule of stacked) silenced.add(`${rule}:${lineOf(expected)}`);
  }
  return findings.filter(({ rule, range }) => !silenced.has(`${rule}:${lineOf(range.start)}`));
}

/** The comment that silences a finding, where one can stand without changing what a runtime reads. */
export function suppressionEdit({ text, data, document }: AgentFile, { rule, range }: Finding): TextEdit | undefined {
  const line = lineAround(text, range.start);
  const indent = /^[ \t]*/.exec(text.slice(line.start, line.end))?.[0] ?? '';
  const insert = (comment: string): TextEdit => ({
    range: span(line.start),
    text: indent + comment + lineBreakOf(text),
  });
  if (line.start >= data.bodyStart) {
    const isFree =
      (data.range || line.start > 1) && !isInCode(markdownTree(document, data.bodyStart), line.start + indent.length);
    return isFree ? insert(`<!-- agentwright-ignore ${rule} -->`) : undefined;
  }
  const node = locate(data.root, line.start)?.node;
  const isInString = node?.type === 'scalar' && node.start < line.start && line.start < node.end;
  const takesComments = data.syntax !== 'json' && data.range && line.start >= data.range.start;
  return takesComments && !isInString ? insert(`# agentwright-ignore ${rule}`) : undefined;
}
