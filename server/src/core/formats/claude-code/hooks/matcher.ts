// A matcher as Claude Code reads it.
import { type Range, span } from '../../../text';
import { currentToolName } from '../tools';

export interface MatcherName extends Range {
  name: string;
}

export type Matcher =
  { kind: 'all' } | { kind: 'names'; names: MatcherName[] } | { kind: 'regex'; regex: RegExp } | { kind: 'invalid' };

const REGEX_TIME_LIMIT_MS = 25;

export function parseMatcher(text: string): Matcher {
  if (text === '' || text === '*') return { kind: 'all' };
  if (/^[\w ,|-]+$/.test(text)) {
    const names = [...text.matchAll(/[\w-]+(?: +[\w-]+)*/g)];
    return { kind: 'names', names: names.map(({ 0: name, index }) => ({ name, ...span(index, index + name.length) })) };
  }
  try {
    return { kind: 'regex', regex: new RegExp(text) };
  } catch {
    return { kind: 'invalid' };
  }
}

/** With few points of choice and no repeated group, a search of a short name cannot blow up. */
function isSurelyQuick({ source }: RegExp): boolean {
  return source.length < 500 && !/\)[*+{]/.test(source) && (source.match(/[*+?{(]/g)?.length ?? 0) <= 3;
}

/** The names that a user's regex finds; undefined if it takes too long to tell. */
export function namesFound(regex: RegExp, names: readonly string[]): string[] | undefined {
  const search = (): string[] => names.filter((name) => regex.test(name.slice(0, 80)));
  if (isSurelyQuick(regex)) return search();
  try {
    // Only a script that `vm` started can be interrupted. The user's text is data here, never code.
    const vm: typeof import('node:vm') = require('node:vm');
    return vm.runInNewContext('search()', { search }, { timeout: REGEX_TIME_LIMIT_MS });
  } catch {
    return undefined;
  }
}

/** Those of the candidates for which a matcher fires; undefined if its regex is too slow to try. */
export function matchedBy(matcher: Matcher, candidates: readonly string[]): string[] | undefined {
  if (matcher.kind === 'regex') return namesFound(matcher.regex, candidates);
  if (matcher.kind !== 'names') return matcher.kind === 'all' ? [...candidates] : [];
  const names = new Set(matcher.names.map(({ name }) => currentToolName(name)));
  return candidates.filter((candidate) => names.has(candidate));
}
