import fc from 'fast-check';
import { expect, it } from 'vitest';
import { testCall, tidyPermissions } from '../../../server/src/core/formats/claude-code/permissions';
import { covers } from '../../../server/src/core/permissions/covers';
import { parseRule } from '../../../server/src/core/permissions/rule';
import { RuleIndex } from '../../../server/src/core/permissions/rule-index';
import { absolute, applied, check, fixed, HOME, projectOf, ROOT } from '../../support/project';
import { json, LOCAL, SETTINGS, skill, tested } from './support';

const runs = Number(process.env.FUZZ_RUNS) || 40;
const holds = (property, factor = 1) => fc.assert(property, { seed: 20270102, numRuns: runs * factor });
const slow = { timeout: 60_000 + runs * 500 };
const of = (text) => fc.constantFrom(...text.split('¦'));
const joined = (...parts) => fc.tuple(...parts).map((each) => each.join(''));

const COMMANDS =
  'git¦git push¦git push origin¦gitk¦make¦make a¦make  a¦sudo make a¦find .¦find . -delete¦make && git push¦make > o¦make $X¦cat .env';
const PATHS = '.env¦src¦src/a.ts¦src/gen/b.ts¦pkg/src/a.ts¦pkg/.env¦../sh/.env¦../sh/src/a.ts¦~/a.ts¦~/src/a.ts';
const commandRule = joined(of('Bash('), of(`${COMMANDS}¦git * origin¦* a¦`), of('¦¦:*¦ *¦*'), of(')'));
const pathRule = joined(
  of('Read(¦Edit('),
  of('¦¦./¦/¦~/¦//**/¦//work/project/¦!'),
  of('.env¦src¦src/¦src/*¦src/**¦src/*.ts¦src/**/*.ts¦**/src/**¦*.ts¦?.ts¦**¦*¦*/a.ts¦SRC/gen/**¦src/[ab].ts'),
  of(')'),
);
const otherRule = of(
  'Bash¦Read¦Edit¦Write¦Edit(*)¦*¦Web*¦WebFetch¦WebFetch(domain:a.test)¦WebFetch(domain:*.a.test)¦WebFetch(domain:*.test)¦WebFetch(domain:w*.a.test)¦mcp__*¦mcp__db¦mcp__db__*¦mcp__db__get_*¦mcp__db__get_a¦Skill¦Skill(a)¦Skill(a:*)¦Skill(ab)¦Agent¦Agent(a)¦Task(a)',
);
const slips = [
  (text) => text.replace(/\)$/, ''),
  (text) => text.replace('(', ' ('),
  (text) => text.replace('(', '( '),
  (text) => text.toLowerCase(),
  (text) => text.replace(/^\w+/, (name) => name.toUpperCase()),
  (text) => `${text} `,
  (text) => text.replace('*.ts', '*.{ts,js}'),
];
const slipped = (rule) =>
  fc.oneof(
    rule,
    fc.tuple(rule, fc.constantFrom(...slips)).map(([text, slip]) => slip(text)),
  );

/** Rules of one family overlap often enough to test something. */
function projects(vary) {
  return fc.constantFrom(commandRule, pathRule, otherRule).chain((family) => {
    const list = (maxLength) =>
      fc.array(vary(fc.oneof({ arbitrary: family, weight: 9 }, otherRule)), { maxLength, size: 'max' });
    const file = fc.record({
      allow: list(9),
      ask: list(4),
      deny: list(4),
      additionalDirectories: fc.subarray(['../sh']),
    });
    return fc.record({ [SETTINGS]: file.map(json), [LOCAL]: file.map(json) });
  });
}

const CALLS = [
  ...COMMANDS.split('¦').flatMap((each) =>
    [each, `${each} x`, `${each} &`, `CI=1 ${each}`, `echo a | xargs ${each}`].map((line) => `Bash(${line})`),
  ),
  ...PATHS.split('¦').flatMap((path) => [
    `Read(${path})`,
    `Edit(${path})`,
    `Write(${path})`,
    `Grep(${path})`,
    `Bash(echo > ${path})`,
  ]),
  ...'WebFetch(a.test)¦WebFetch(www.a.test)¦WebFetch(x.y.a.test)¦mcp__db__get_a¦mcp__db__put¦mcp__x__y¦Skill(a)¦Skill(ab)¦Agent(a)¦Agent(b)'.split(
    '¦',
  ),
];

function decisionsIn(files) {
  const project = projectOf(files);
  return CALLS.map((call) => testCall(project, ROOT, call).decision);
}

it('Tidy changes no decision', slow, () => {
  let removals = 0;
  holds(
    fc.property(
      projects((rule) => rule),
      fc.constantFrom(SETTINGS, LOCAL),
      (files, path) => {
        const change = tidyPermissions(projectOf(files), absolute(path));
        removals += change.edits.length;
        const [before, after] = [decisionsIn(files), decisionsIn(applied(files, change))];
        expect(CALLS.filter((_, index) => before[index] !== after[index])).toEqual([]);
      },
    ),
  );
  expect(removals).toBeGreaterThan(runs / 4);
});

it('--fix widens no decision', slow, () => {
  const rank = { deny: 0, ask: 1, allow: 2 };
  let changed = 0;
  holds(
    fc.property(projects(slipped), (files) => {
      const result = fixed(files);
      if (result[SETTINGS] !== files[SETTINGS]) changed++;
      const [before, after] = [decisionsIn(files), decisionsIn(result)];
      expect(CALLS.filter((_, index) => rank[after[index]] > rank[before[index]])).toEqual([]);
    }),
  );
  expect(changed).toBeGreaterThan(runs / 4);
});

it('the index offers every rule that covers', slow, () => {
  const folders = { start: ROOT, home: HOME, extra: [] };
  const source = { path: absolute(SETTINGS), scope: 'project', base: ROOT };
  const placed = (text, list) => ({ rule: parseRule(text, list), source });
  const rules = fc.array(fc.oneof(commandRule, pathRule, otherRule), { minLength: 30, maxLength: 30 });
  holds(
    fc.property(rules, (texts) => {
      const live = (list) => texts.map((text) => placed(text, list)).filter(({ rule }) => rule.state === 'live');
      const [wide, index] = [live('deny'), new RuleIndex(folders)];
      for (const each of wide) index.add(each);
      for (const narrow of live('allow')) {
        const missed = wide.filter(
          (each) => covers(each, narrow, folders) && !index.candidatesFor(narrow).includes(each),
        );
        expect(missed.map(({ rule }) => `${rule.text} over ${narrow.rule.text}`)).toEqual([]);
      }
    }),
  );
});

const scraps = of(
  'Bash¦Read¦WebFetch¦Skill¦Agent¦mcp__¦__¦(¦)¦\\¦*¦:*¦ ¦,¦/¦~/¦..¦!¦{a,b}¦[id]¦$HOME¦domain:¦&&¦|¦>¦"¦`¦$(¦\n¦a¦é¦😀¦for',
);
const noise = fc.array(scraps, { maxLength: 8 }).map((parts) => parts.join(''));
const anyRule = fc.oneof(fc.string(), noise, joined(of('Bash(¦Read(¦WebFetch(¦Skill(¦Agent('), noise, of(')')));

it('the parser never throws, and its ranges lie inside the text', slow, () =>
  holds(
    fc.property(anyRule, of('allow¦ask¦deny'), (text, list) => {
      const { nameRange, contentRange, mcp, fault } = parseRule(text, list);
      for (const { start, end } of [nameRange, contentRange, mcp?.serverRange, fault?.range].filter(Boolean))
        expect(0 <= start && start <= end && end <= text.length).toBe(true);
    }),
    50,
  ),
);

it('no rule and no command breaks a check, a fix or a decision', slow, () =>
  holds(
    fc.property(anyRule, anyRule, noise, (first, second, command) => {
      const files = {
        [SETTINGS]: json({ allow: [first], deny: [second] }),
        ...skill(`allowed-tools: ${JSON.stringify(first)}`),
      };
      const findings = check(files);
      expect(findings.filter(({ rule }) => rule === 'rule-failed')).toEqual([]);
      for (const { change } of findings.flatMap(({ fixes = [] }) => fixes))
        JSON.parse(applied(files, change)[SETTINGS]);
      expect(tested(files, `Bash(a${command})`).parts.length).toBeGreaterThan(0);
    }),
    3,
  ),
);
