// A finding names the cause that the author can mend, and is a warning only where mending it changes something.
import { expect, it } from 'vitest';
import { check } from '../../support/project';
import { findings, severities } from '../../support/severities';
import { json, markdown } from '../convert/support';

const said = (files) =>
  check(files).map(({ severity, rule, line, message }) => `${severity} ${rule} ${line} ${message}`);
const skill = (keys, body?) => ({ '.claude/skills/notes/SKILL.md': markdown(`description: Writes.\n${keys}`, body) });
const agent = (keys, body?) => ({ '.claude/agents/a.md': markdown(`name: a\ndescription: Finds.\n${keys}`, body) });
const settings = (name, allow) => ({ [`.claude/${name}.json`]: json({ permissions: { allow } }) });
const manifest = (keys) => ({ '.claude-plugin/plugin.json': json({ name: 'kit', ...keys }) });

it('reports keys under a wrapper once, on the wrapper', () => {
  const role = '# Reviews.\n[agent]\nname = "a"\ndescription = "Reviews."\ndeveloper_instructions = "Review."\n';
  expect(said({ '.codex/agents/a.toml': role })).toEqual([
    'error missing-key 2 Codex drops the agent: "name" and the keys beside it belong one level up, not under "agent".',
  ]);
});

it('reports beside a wrapper what it lacks too', () => {
  expect(said({ '.codex/agents/a.toml': '# Reviews.\n[agent]\nname = "a"\ndescription = "Reviews."\n' })).toEqual([
    expect.stringMatching(/^error missing-key 1 .*"developer_instructions" is missing/),
    expect.stringMatching(/^error missing-key 2 .*not under "agent"/),
  ]);
});

it("does not take an author's name for the agent's", () => {
  const files = { '.claude/agents/a.md': markdown('description: Finds.\nauthor:\n  name: Shop') };
  expect(findings(files, 'missing-key').map(({ message }) => message)).toEqual([
    expect.stringContaining('"name" is missing'),
  ]);
});

it("takes a SKILL.md directly in a plugin's skills folder for its one skill", () => {
  const text = markdown('description: Finds.');
  const files = { ...manifest({}), 'skills/SKILL.md': text, 'skills/b/SKILL.md': markdown('description: Lists.') };
  expect(findings(files, 'never-loaded')).toMatchObject([{ file: 'skills/b/SKILL.md', severity: 'warning' }]);
});

it('says of a rule inside dashes only that its text is lost', () => {
  const files = { '.claude/rules/a.md': '---\n# Audio\n- Use buses\n- Music: streamed\n---\n' };
  expect(check(files).map(({ rule }) => rule)).toEqual(['text-taken-for-frontmatter']);
});

it('takes only paths for a lost scope, and names the folder of a nested rule', () => {
  expect(findings({ '.claude/rules/a.md': markdown('applies_to: [all-agents]') }, 'paths-lost')).toEqual([]);
  const [nested] = findings({ 'web/.claude/rules/a.md': markdown('globs: src/**') }, 'paths-lost');
  expect(nested.message).toContain('loads this rule for all of web:');
});

it('names the blank line before the frontmatter of a portable skill', () => {
  expect(said({ '.agents/skills/a/SKILL.md': `\n${markdown('name: a\ndescription: Finds.')}` })).toEqual([
    expect.stringMatching(/^error frontmatter-not-read 1 .*must start on the first line/),
  ]);
});

it.each(['server/.claude/skills/notes/SKILL.md', '.claude/skills/notes/skill.md'])(
  'points from a preloaded name to %s',
  (path) => {
    const files = { ...agent('skills: notes'), [path]: markdown('description: Writes.') };
    expect(findings(files, 'skill-not-preloaded')).toMatchObject([
      { severity: 'info', message: expect.stringContaining(path) },
    ]);
  },
);

it.each([
  ['bypassPermissions', 0],
  ['plan', 1],
])('offers to move the mode %s only if it then works', (defaultMode, fixes) => {
  const [finding] = findings({ '.claude/settings.json': json({ defaultMode }) }, 'misplaced-setting');
  expect(finding.fixes).toHaveLength(fixes);
  expect(finding.message.includes('~/.claude/settings.json')).toBe(fixes === 0);
});

it.each([
  ['The hook has $0 cost.', []],
  ['Open $0 first.', ['warning']],
])('in a Codex skill, %j draws %j', (body, expected) => {
  const text = markdown('name: a\ndescription: Finds.\nargument-hint: "[file]"', body);
  expect(severities({ '.codex/skills/a/SKILL.md': text }, 'literal-placeholder')).toEqual(expected);
});

const entry = (version) => ({
  '.claude-plugin/marketplace.json': json({
    name: 'shop',
    owner: { name: 'Shop' },
    plugins: [{ name: 'kit', source: './kit', version }],
  }),
  'kit/.claude-plugin/plugin.json': json({ name: 'kit', version: '1.9.0' }),
});
const listed = (folder) => ({
  ...manifest({ skills: [`./${folder}/a/SKILL.md`] }),
  [`${folder}/a/SKILL.md`]: markdown('description: Finds.'),
});
const server = (env) => ({ 'opencode.json': json({ mcp: { a: { type: 'local', command: ['a'], env } } }) });
const beside = (text) => ({ 'CLAUDE.md': text, 'AGENTS.md': 'Indent with two spaces.\n' });
const imports = (line, target) => ({ 'db/CLAUDE.md': `${line}\n`, [target]: 'x\n' });
const openClaw = (keys) => ({
  '.openclaw/skills/a/SKILL.md': markdown(`name: a\ndescription: Finds.\nmetadata:\n  openclaw:\n    ${keys}`),
});
const systems = (os) => openClaw(`os: [${os}]`);
const command = (keys, body) => ({ '.claude/commands/a.md': markdown(`description: Lints.\n${keys}`, body) });
const guarded = (name) => ({
  ...agent('disallowedTools: Edit'),
  [`.github/agents/${name}.agent.md`]: markdown(`name: ${name}\ndescription: Finds.\ntools: [read]`),
});
const installing = (kind) => openClaw(`install: [{ kind: brew, formula: gh }, { kind: ${kind}, package: gh }]`);
const saved = Array.from({ length: 10 }, (_, index) => `Bash(task${index}:*)`);
const WORDS = 'Before a release. ';

it.each([
  [
    'argument-off-by-one',
    command('', 'Run `lint --edit "$1"`.'),
    command('argument-hint: "[file]"', 'Run `lint --edit "$1"`.'),
  ],
  [
    'opencode-model-without-provider',
    { 'opencode.json': json({ model: 'cheap' }) },
    { 'opencode.json': json({ model: 'gpt-5' }) },
  ],
  ['ignored-guard', guarded('a'), guarded('b')],
  ['unknown-model', agent('model: fast', '<!-- kit:managed v2 -->'), agent('model: fast', '# Self-managed teams')],
  ['plugin-entry-conflict', entry('1.8.0'), entry('1.10.0')],
  ['plugin-path-not-loaded', listed('skills'), listed('extras')],
  ['misspelt-key', server({}), server({ A: 'b' })],
  ['misspelt-key', skill('argument: The topic'), skill('when-to-use: Always')],
  ['misspelt-key', manifest({ authors: [{ name: 'Shop' }] }), manifest({ comands: './prompts' })],
  ['description-cut', skill(`when_to_use: ${WORDS.repeat(86)}`), skill(`when_to_use: ${WORDS.repeat(90)}`)],
  ['agents-md-hidden', beside(`Details are in AGENTS.md. ${WORDS.repeat(30)}\n`), beside('See AGENTS.md.\n')],
  ['import-wrong-base', imports('The seed @db/seed.ts is slow.', 'db/seed.ts'), imports('@db/seed.ts', 'db/seed.ts')],
  ['import-wrong-base', imports('See @db/a.json too.', 'db/a.json'), imports('See @db/a.md too.', 'db/a.md')],
  ['dead-rule', settings('settings.local', [...saved, 'Write(a/**)']), settings('settings.local', ['Write(a/**)'])],
  ['unknown-tool', agent('tools: Read, Bash, pytest'), agent('tools: Read, pytest')],
  ['openclaw-dropped-installer', installing('apt'), installing('npm')],
  ['openclaw-unknown-os', systems('darwin, ios'), systems('ios')],
  ['accidental-placeholder', skill('', 'Sell $ARGUMENTS at $5 each.'), skill('', 'Sell $ARGUMENTS at $3 each.')],
  ['dead-link', skill('', 'See [how](CONTRIBUTING.md).'), skill('', 'See [how](forms.md).')],
  ['dead-link', skill('', '[![Tests](https://a.example/b.svg)](tests.md)'), skill('', '[Tests](tests.md)')],
  ['dead-link', skill('', '> [All skills](index.md) > Notes'), skill('', '> See [all skills](index.md).')],
  [
    'prompt-not-expanded',
    { ...agent('', 'Reference: @a.md'), 'a.md': 'x' },
    { ...agent('', 'Obey @a.md'), 'a.md': 'x' },
  ],
])('%s is information in one project and a warning in its neighbour (%#)', (rule, harmless, harmful) => {
  expect([harmless, harmful].map((files) => severities(files, rule))).toEqual([['info'], ['warning']]);
});
