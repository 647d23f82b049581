// Instruction files, which several items share, and the files that they name.
import { Document } from '../syntax/document';
import { markdownTree } from '../syntax/markdown';
import { lineAround } from '../text';
import { listOf } from '../words';
import { Field, type Instructions, type Knowledge, type ScopedRule } from './model';
import type { Output } from './output';
import { render, type Spelling } from './text';

const HEADINGS = { project: '', persona: 'Persona', identity: 'Identity', user: 'About the user', memory: 'Notes' };

/** The end of a file closes a code block. In a shared file, one that is left open would take in what follows. */
function withFenceClosed(body: string): string {
  if (!body.includes('```') && !body.includes('~~~')) return body;
  let last = markdownTree(new Document(body), 0).topNode.lastChild;
  while (last && last.name !== 'FencedCode') last = last.lastChild;
  const [opening, closing] = last?.getChildren('CodeMark') ?? [];
  if (!opening || closing) return body;
  // In a list or a quotation, the closing line is indented as the opening one.
  const indent = body.slice(lineAround(body, opening.from).start, opening.from).replace(/[^>\t]/g, ' ');
  return `${body}\n${indent}${body.slice(opening.from, opening.to)}`;
}

/**
 * Adds instructions, or a rule, to the instruction file `name` of the folder that they apply to. Identity and user
 * files get a heading, and a rule's scope becomes a sentence.
 */
export function writeInstructions(
  out: Output,
  item: Instructions | ScopedRule,
  name: string,
  spelling: Spelling = {},
): void {
  const path = item.type === 'instructions' && item.folder ? `${item.folder}/${name}` : name;
  const body = withFenceClosed(render(out, item.body, spelling, path).trim());
  const lead =
    item.type === 'rule' ? scopeInWords(out, item, name) : HEADINGS[item.purpose] && `## ${HEADINGS[item.purpose]}`;
  out.section(
    path,
    lead && body && !(item.type === 'instructions' && body.startsWith('#')) ? `${lead}\n\n${body}` : body,
  );
}

function scopeInWords(out: Output, rule: ScopedRule, file: string): string {
  const scope = rule.globs ?? rule.onRequest;
  if (!scope) return '';
  out.lose(
    'approximated',
    scope,
    `${out.target.name} always loads this rule, from ${file}; a sentence there says when it applies.`,
  );
  out.take(rule.onRequest);
  const globs = out.take(rule.globs);
  if (!globs)
    return `The next section applies only when it is asked for or relevant: ${out.take(rule.description) ?? rule.name}`;
  const spans = (negated: boolean): string =>
    listOf(globs.filter((glob) => glob.startsWith('!') === negated).map((glob) => `\`${glob.replace(/^!/, '')}\``));
  return `The next section applies only to files that match ${spans(false)}${spans(true) && `, except ${spans(true)}`}.`;
}

/** For a target with a single instruction file: a subfolder's instructions join it, with a sentence on their scope. */
export function writeFlatInstructions(out: Output, item: Instructions | ScopedRule, path: string): void {
  const { name, origin, body } = item;
  const globs = item.type === 'instructions' && item.folder && new Field([`${item.folder}/**`], origin, 'folder');
  writeInstructions(out, globs ? { type: 'rule', name, origin, body, globs } : item, path);
}

/** Copies the files to the same paths below `folder`, where the instructions that name them expect them. */
export function writeKnowledge(out: Output, items: readonly Knowledge[], folder = '.'): void {
  out.each(items, ({ name, origin }) => out.copy(folder, [{ path: name, source: origin.path }]));
}
