import { covers } from './covers';
import type { Folders, PlacedRule, RuleSource } from './policy';
import { RuleIndex } from './rule-index';

export interface Overlap {
  /** An `overridden` rule loses to a stronger list; without a `duplicate` or `covered` one no decision changes. */
  kind: 'overridden' | 'duplicate' | 'covered';
  by: PlacedRule;
}

const STRENGTH = { allow: 0, ask: 1, deny: 2 } as const;

/** Where a list holds a `!pattern`, the order of its relative patterns counts, so they are left alone. */
function orderedRules(rules: readonly PlacedRule[]): Set<PlacedRule> {
  const groupOf = ({ rule, source }: PlacedRule): string => `${rule.list} ${rule.tool} ${source.path}`;
  const relative = rules.filter(({ rule: { pattern } }) => pattern.kind === 'path' && pattern.anchor === 'start');
  const negated = new Set(
    relative.filter(({ rule: { pattern } }) => pattern.kind === 'path' && pattern.isNegated).map(groupOf),
  );
  return new Set(negated.size === 0 ? [] : relative.filter((placed) => negated.has(groupOf(placed))));
}

/** A shared file must not lean on a personal one, and no guard on another file. */
function mayLeanOn(placed: PlacedRule, source: RuleSource): boolean {
  if (source === placed.source) return true;
  return placed.rule.list === 'allow' && placed.source.scope === 'local' && source.scope !== 'local';
}

function spelledText({ rule: { pattern } }: PlacedRule): string | undefined {
  return pattern.kind === 'command' && pattern.match !== 'wildcard' ? pattern.text : undefined;
}

/**
 * An ask rule that spells a command out beats a deny wildcard, and a deny rule that spells it out beats that.
 * Such a rule has a job of its own even where a wider one of its list matches too.
 */
function tieBreakers(rules: readonly PlacedRule[]): (placed: PlacedRule) => boolean {
  const lastWord = (placed: PlacedRule): string | undefined =>
    spelledText(placed)
      ?.replace(/["'\\]/g, '')
      .split(/[\s/]/)
      .at(-1);
  const askedEndings = new Set(rules.filter(({ rule }) => rule.list === 'ask').map(lastWord));
  const asksForRedirect = rules.some((placed) => placed.rule.list === 'ask' && /[<>]/.test(spelledText(placed) ?? ''));
  const deniesWidely = rules.some(
    ({ rule: { list, pattern } }) => list === 'deny' && pattern.kind === 'command' && pattern.match !== 'exact',
  );
  return (placed) => {
    const { list } = placed.rule;
    if (list === 'allow' || spelledText(placed) === undefined) return false;
    return list === 'ask' ? deniesWidely : asksForRedirect || askedEndings.has(lastWord(placed));
  };
}

function isException(ask: PlacedRule, deny: PlacedRule): boolean {
  const { list, pattern } = ask.rule;
  const isExact = list === 'ask' && pattern.kind === 'command' && pattern.match === 'exact';
  return (
    isExact && deny.rule.list === 'deny' && deny.rule.pattern.kind === 'command' && spelledText(deny) !== pattern.text
  );
}

/** The rules of `subjects` that others among `rules` make idle. Removing all but the overridden is safe at once. */
export function findOverlaps(
  rules: readonly PlacedRule[],
  subjects: readonly PlacedRule[],
  folders: Folders,
): Map<PlacedRule, Overlap> {
  const overlaps = new Map<PlacedRule, Overlap>();
  if (rules.length < 2) return overlaps;
  const ordered = orderedRules(rules);
  const counts = (placed: PlacedRule): boolean =>
    placed.rule.state === 'live' && placed.rule.pattern.kind !== 'other' && !ordered.has(placed);
  const breaksTies = tieBreakers(rules);
  const index = new RuleIndex(folders);
  const firsts = new Map<string, PlacedRule>();
  const twins = new Map<PlacedRule, PlacedRule>();
  for (const placed of rules.filter(counts)) {
    const key = `${placed.rule.list} ${placed.source.path} ${placed.rule.text}`;
    const first = firsts.get(key);
    if (first) twins.set(placed, first);
    else {
      firsts.set(key, placed);
      index.add(placed);
    }
  }
  const overlapOf = (placed: PlacedRule): Overlap | undefined => {
    const twin = twins.get(placed);
    if (twin) return { kind: 'duplicate', by: twin };
    const strength = STRENGTH[placed.rule.list];
    const wider = index
      .candidatesFor(placed)
      .filter(
        (each) =>
          each !== placed &&
          STRENGTH[each.rule.list] >= strength &&
          !isException(placed, each) &&
          covers(each, placed, folders),
      );
    const stronger =
      wider.find(({ rule }) => rule.list === 'deny' && strength < STRENGTH.deny) ??
      wider.find(({ rule }) => STRENGTH[rule.list] > strength);
    if (stronger) return { kind: 'overridden', by: stronger };
    if (breaksTies(placed)) return undefined;
    const by = wider.find((each) => mayLeanOn(placed, each.source) && !overlaps.has(each));
    return by && { kind: covers(placed, by, folders) ? 'duplicate' : 'covered', by };
  };
  // From the end, so that of rules which cover each other the first stays.
  for (const placed of subjects.filter(counts).reverse()) {
    const overlap = overlapOf(placed);
    if (overlap) overlaps.set(placed, overlap);
  }
  return overlaps;
}
