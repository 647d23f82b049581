// `$1` is an argument to Claude Code wherever it stands, but authors also write prices and scripts.
import type { Tree } from '@lezer/common';
import type { AgentFile } from '../../../project/agent-file';
import { markdownTreeAt, nodesAround } from '../../../syntax/markdown';
import { isAmount } from '../../shared/amounts';
import { type Positional, positionals } from './placeholders';

export interface Dollar extends Positional {
  /** `shell` is a line of shell in a fence, where the author can mean either an argument or a script's parameter. `sample` is a fence in another language. */
  meaning: 'argument' | 'amount' | 'code' | 'sample' | 'shell';
}

/** Code that has parameters of its own: a script, a function, SQL, or a replacement pattern. */
const OWN_PARAMETERS =
  /^#!\/|\w\s*\(\)\s*\{|^[ \t]*function\s|\bshift\b|sh -c '|^`case \$\d`|\bawk\b|\.replace(?:All)?\(|\bs\/[^/\n]{0,200}\/.{0,200}\$\d|\b(?:SELECT|INSERT|UPDATE|WHERE|VALUES)\b/m;
const SHELL_OR_TEXT = /^[`~]+\s*(?:!|(?:bash|sh|shell|zsh|console|text|markdown|md)?\s*$)/;

function treeAtPositionals(file: AgentFile): Tree {
  const starts = file.derive(positionals).map(({ range }) => range.start);
  return markdownTreeAt(file.document, file.data.bodyStart, starts);
}

function usesAllArguments({ text }: AgentFile): boolean {
  return text.includes('$ARGUMENTS');
}

function meaningOf(file: AgentFile, { index, range, isAwkField }: Positional): Dollar['meaning'] {
  if (isAwkField) return 'code';
  const { text } = file;
  const [before, after] = [
    text.slice(Math.max(0, range.start - 20), range.start),
    text.slice(range.end, range.end + 20),
  ];
  if (index > 9 || isAmount(text, range)) return 'amount';
  const isSqlCast = /^::[a-z]/i.test(after);
  const code = nodesAround(file.derive(treeAtPositionals), range.start).find(({ name }) =>
    /^(?:Inline|Fenced)Code$/.test(name),
  );
  if (!code) return isSqlCast ? 'code' : 'argument';
  const source = text.slice(code.from, Math.min(code.to, code.from + 20_000));
  if (code.name === 'FencedCode' && !SHELL_OR_TEXT.test(source.split('\n', 1)[0] as string)) return 'sample';
  // As in `org_id = $1`, in a prompt that takes its arguments another way.
  const isQuery = code.name === 'InlineCode' && /\w [=<>] $/.test(before) && file.derive(usesAllArguments);
  if (isSqlCast || isQuery || OWN_PARAMETERS.test(source)) return 'code';
  return code.name === 'FencedCode' && !source.startsWith('```!') ? 'shell' : 'argument';
}

/** It may parse the body. Call it through `file.derive`. */
export function dollars(file: AgentFile): Dollar[] {
  return file.derive(positionals).map((each) => ({ ...each, meaning: meaningOf(file, each) }));
}
