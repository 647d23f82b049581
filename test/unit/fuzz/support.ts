// Seeded inputs for the property tests. FUZZ_RUNS sets how many each property gets, and FUZZ_SEED which.
import fc from 'fast-check';
import { it } from 'vitest';
import { formats } from '../../../server/src/core/formats';
import { allRules } from '../../../server/src/core/rules';

/** A test of one property, with `runs` inputs unless the environment asks for another number. */
export function property(name, runs, inputs, holds) {
  const { FUZZ_RUNS, FUZZ_SEED } = process.env;
  const options = { numRuns: Number(FUZZ_RUNS ?? runs), seed: Number(FUZZ_SEED ?? 1), includeErrorInReport: true };
  it(name, { timeout: FUZZ_RUNS ? 0 : undefined }, () => fc.assert(fc.property(...inputs, holds), options));
}

/** Cheaper than `expect`, which would take most of the time of a million runs. */
export function ensure(condition, fault, detail) {
  if (!condition) throw new Error(`${fault}: ${JSON.stringify(detail)}`);
}

export function ensureInside({ length }, { start, end }, detail) {
  const isInside = Number.isInteger(start) && Number.isInteger(end) && start >= 0 && start <= end && end <= length;
  ensure(isInside, 'A range is not inside the text', isInside || { start, end, length, detail });
}

export const ODD_TEXT = [...' \t\n\r"\'\\#:,-*@$`()[]{}<>/.=!|&~?%aé😀\uFEFF\u00a0\u2028', '\r\n', '\n\n', '  '];

/** Texts made of a parser's own tokens and of odd characters. */
export function soup(tokens, maxLength = 16) {
  const all = [...tokens, ...tokens, ...ODD_TEXT];
  return fc
    .array(fc.nat(all.length - 1), { maxLength, size: 'max' })
    .map((picks) => picks.map((at) => all[at]).join(''));
}

/** The projects of all rules' examples. */
export const EXAMPLES = allRules(formats).flatMap(({ examples }) => [examples.wrong, examples.right]);

export const isText = ([path, content]) => !path.endsWith('/') && !content.startsWith('-> ');

const VALUES = [
  'null',
  '[]',
  '{}',
  '1',
  'true',
  '""',
  '[null]',
  '[[1]]',
  '{"a":null}',
  '"*"',
  '"__proto__"',
  'constructor',
];
const TOKENS = [
  ...ODD_TEXT,
  ...VALUES,
  '---',
  '---\n',
  '```\n',
  '<!--',
  '-->',
  '- ',
  ': ',
  '&a ',
  '*a',
  '${',
  '{{',
  '../',
];

const replaceMatch = (pattern, replacement) => (text, at, token) => {
  const matches = [...text.matchAll(pattern)];
  const { index, 0: found } = matches[at % matches.length] ?? { index: 0, 0: '' };
  return text.slice(0, index) + replacement(found, token) + text.slice(index + found.length);
};
const VALUE = /"[^"\n]*"(?!:)|\[[^[\]]*\]|\{[^{}]*\}|(?<=[:=] ).+/g;
const MUTATIONS = [
  replaceMatch(/(?:)/gu, (_, token) => TOKENS[token % TOKENS.length]),
  replaceMatch(/./gsu, () => ''),
  replaceMatch(/[\w-]+/g, (_, token) => TOKENS[token % TOKENS.length]),
  replaceMatch(VALUE, (_, token) => VALUES[token % VALUES.length]),
  replaceMatch(VALUE, (value, token) => (token % 2 ? `[${value}]` : `${value}, ${value}`)),
  replaceMatch(/.*\n/g, () => ''),
  replaceMatch(/.*\n/g, (line) => line + line),
  replaceMatch(/(?<=[ ,[{])/g, (_, token) => (token % 2 ? '\n  ' : '\n')),
  (text, at) => [...text].slice(0, at % (text.length + 1)).join(''),
  (text, _, token) => (token % 2 ? text.replace(/\r?\n/g, '\r\n') : `\uFEFF${text}`),
];

/** Any number, without fast-check's liking for small ones. */
export const anyIndex = fc.noBias(fc.nat(100_000));

/** A few slips of a typist, for `mutated`. */
export const slips = fc.array(fc.tuple(fc.noBias(fc.nat(MUTATIONS.length - 1)), anyIndex, anyIndex), { maxLength: 3 });

export function mutated(text, steps) {
  return steps.reduce((result, [kind, at, token]) => MUTATIONS[kind](result, at, token), text);
}

/** An example with slips in the file at `path`. */
export const mutatedExample = fc.tuple(anyIndex, anyIndex, slips).map(([example, file, steps]) => {
  const files = EXAMPLES[example % EXAMPLES.length];
  const texts = Object.entries(files).filter(isText);
  const [path, text] = texts[file % texts.length] ?? ['CLAUDE.md', ''];
  return { path, files: { ...files, [path]: mutated(text, steps) } };
});
