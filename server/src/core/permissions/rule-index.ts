// Finds the few rules that might cover a given one, so that thousands need not be compared in pairs.

import { LiteralIndex } from '../literal-index';
import { leadingWords } from './match';
import { basesOf } from './path-match';
import type { Folders, PlacedRule } from './policy';
import { type CommandPattern, collapseSpaces, type PermissionRule } from './rule';

/** Texts that every rule which this one covers must hold too. */
function literalsOf({ pattern, tool }: PermissionRule): string[] {
  switch (pattern.kind) {
    case 'command':
      return pattern.match === 'wildcard' && leadingWords(pattern) === undefined
        ? pattern.pieces
        : [leadingWords(pattern) ?? pattern.text];
    case 'path':
      return pattern.glob
        .trimEnd()
        .replace(/\[(?:.*\]|.*)|\\./gs, '*')
        .split(/[*?/]/);
    case 'domain':
      return pattern.host.split(/[*.]/);
    case 'agent':
    case 'skill':
      return [pattern.name];
    default:
      return tool.split('*');
  }
}

function commandText(pattern: CommandPattern): string {
  return pattern.match === 'wildcard' ? pattern.pieces.join('*') : pattern.text;
}

function searchText({ rule, source }: PlacedRule, folders: Folders): string {
  const { pattern, tool, list } = rule;
  const bases = pattern.kind === 'path' ? basesOf(pattern, list, source, folders) : [];
  const content = pattern.kind === 'command' ? commandText(pattern) : rule.content;
  return collapseSpaces([tool === 'Edit' ? 'Edit Read' : `${tool}__`, ...bases, content].join('|')).toLowerCase();
}

export class RuleIndex {
  private readonly index = new LiteralIndex<PlacedRule>();

  constructor(private readonly folders: Folders) {}

  add(placed: PlacedRule): void {
    const literals = literalsOf(placed.rule).map((literal) => collapseSpaces(literal).toLowerCase());
    this.index.add(placed, literals);
  }

  candidatesFor(placed: PlacedRule): PlacedRule[] {
    return this.index.candidatesFor(searchText(placed, this.folders));
  }
}
