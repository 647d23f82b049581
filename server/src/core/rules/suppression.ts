import type { Document } from '../syntax/document';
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
