// What the path rules say about the files that a command touches.
import { isInside, resolve } from '../../paths';
import { quote } from '../../words';
import { findPathRule, isInWorkingFolders, isProtected } from '../path-match';
import type { PlacedRule, Policy, Ruling } from '../policy';
import type { Operand } from './operands';

export interface PathObjection extends Omit<Ruling, 'call'> {
  /** Bare `Bash` in allow does not lift it. */
  holdsUnderBareRule?: boolean;
}

export function pathOf({ word }: Operand, folder: string, home: string): string {
  const isHome = /^(~|"?\$HOME"?)(\/|$)/.test(word.text);
  return isHome ? resolve(home, word.value.replace(/^(~|\$HOME)/, '.')) : resolve(folder, word.value);
}

function objection(policy: Policy, operand: Operand, folder: string): PathObjection | undefined {
  const { folders } = policy;
  const { word, access } = operand;
  const name = quote(word.value);
  const ask = (reason: string, more?: Partial<PathObjection>): PathObjection => ({ decision: 'ask', reason, ...more });
  const writes = access.includes('write');
  if (word.hasGlob && (writes || operand.isCopied)) return ask(`${name} is a glob in a command that changes files`);
  // Of a glob, only the folder in front of it is known.
  const known = word.hasGlob ? { ...word, value: word.value.replace(/(?<![^/])[^/]*[*?[].*$/s, '') || '.' } : word;
  const path = pathOf({ ...operand, word: known }, folder, folders.home);
  for (const each of access) {
    const denying = (target: string): PlacedRule | undefined =>
      findPathRule(policy, 'deny', each === 'read' ? 'Read' : 'Edit', target);
    // A `cd` may fail, so the path counts from the start folder too.
    const by =
      denying(path) ??
      (folder === folders.start
        ? undefined
        : denying(pathOf({ ...operand, word: known }, folders.start, folders.home)));
    if (by) return { decision: 'deny', by, reason: `it ${each}s ${name}` };
  }
  if ((writes || operand.isCopied) && isProtected(path))
    return ask(`${name} is protected`, { holdsUnderBareRule: true });
  if (word.text.startsWith('~')) return ask(`${name} starts at the home folder`);
  if (
    /(^|\/)(?!\.\.?\/)[^/]+\/\.\.(\/|$)/.test(word.value) ||
    (folder !== folders.start && /^\.\.(\/|$)/.test(word.value))
  )
    return ask(`${name} goes up from a folder that may be a link`);
  const isWorking = isInWorkingFolders(folders, path);
  if (!isWorking && !writes && policy.blocksReadsOutside)
    return ask('blockReadsOutsideWorkingDirectories is set', { holdsUnderBareRule: true });
  const needsRule = !isWorking || (writes && operand.isRedirect && policy.mode !== 'acceptEdits');
  if (!needsRule || findPathRule(policy, 'allow', writes || operand.isCopied ? 'Edit' : 'Read', path)) return undefined;
  return ask(isWorking ? `no Edit rule allows writing to ${name}` : `${name} is outside the working directories`);
}

function removesWorkingFolder({ folders }: Policy, operand: Operand, folder: string): boolean {
  return !operand.isRedirect && isInside(pathOf(operand, folder, folders.home), folders.start);
}

/** The most serious objection to a command that runs in `folder`. */
export function checkPaths(
  policy: Policy,
  program: string,
  operands: Operand[],
  folder: string,
): PathObjection | undefined {
  const all = operands.flatMap((operand) => objection(policy, operand, folder) ?? []);
  if (/^rm(dir)?$/.test(program) && operands.some((operand) => removesWorkingFolder(policy, operand, folder)))
    all.push({ decision: 'ask', reason: 'it removes the working directory', holdsUnderBareRule: true, isFirm: true });
  return all.find(({ decision }) => decision === 'deny') ?? all.findLast((each) => each.holdsUnderBareRule) ?? all[0];
}
