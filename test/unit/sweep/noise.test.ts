// Layouts from real projects that are meant as they are, each beside the nearest real fault.
import { describe, expect, it } from 'vitest';
import { check, fixed, quickFixed } from '../../support/project';
import { json, markdown } from '../convert/support';

const found = (files) => check(files).map(({ severity, rule, file }) => `${severity} ${rule} ${file}`);
const severities = (files, id) => check(files).flatMap(({ rule, severity }) => (rule === id ? severity : []));

describe.each([
  ['.claude/agents', 'auditor.md'],
  ['.github/agents', 'auditor.md'],
])('a file without frontmatter in %s', (folder, agent) => {
  const beside = (prompt, text = '# Checklist\n\n- Look for open ports.\n') => ({
    [`${folder}/${agent}`]: markdown('name: auditor\ndescription: Audits.', prompt),
    [`${folder}/checklist.md`]: text,
  });

  it.each([`Follow \`${folder}/checklist.md\`.`, 'Start with checklist.md.'])('is material for: %s', (prompt) => {
    expect(found(beside(prompt))).toEqual([`info missing-key ${folder}/checklist.md`]);
  });

  it.each([
    ['nothing names it', beside('Audit the code.')],
    ['only a longer name is mentioned', beside('Follow old-checklist.md.')],
    ['it has the keys without the dashes', beside('See checklist.md.', 'name: checklist\ndescription: Checks.\n')],
    ['it reads as a prompt', beside('See checklist.md.', '# Checker\n\nYou are a checker.\n')],
  ])('is a dropped agent when %s', (_, files) => {
    expect(found(files)).toEqual([`error missing-key ${folder}/checklist.md`]);
  });
});

it('takes a plain file without frontmatter for a note where the agents end in .agent.md', () => {
  const files = {
    '.github/agents/auditor.agent.md': markdown('description: Audits.'),
    '.github/agents/builder.agent.md': '# Builder\n',
    '.github/agents/glossary.md': '# Glossary\n',
  };
  expect(found(files)).toEqual(['error missing-key .github/agents/builder.agent.md']);
});

describe('a heading in a list of permission rules', () => {
  const listing = (...deny) => ({ '.claude/settings.json': json({ permissions: { deny } }) });

  it.each(['// Network (all of it) ==', '//Network tools', '# Network', '=== Network ===', '--- Network'])(
    'is no rule: %s',
    (heading) => {
      expect(found(listing(heading, 'WebFetch', heading))).toEqual([]);
    },
  );

  it('is not confused with a path that lacks its tool', () => {
    expect(found(listing('//etc/shadow'))).toHaveLength(1);
  });

  it('outlives the removal of the rule below it', () => {
    expect(fixed(listing('WebFetch', '# Again', 'WebFetch'))).toEqual(listing('WebFetch', '# Again'));
  });
});

describe('a setup that is set aside', () => {
  it.each([
    ['archive/old/.claude/agents', 'info'],
    ['test/__fixtures__/broken/.claude/agents', 'info'],
    ['packages/archiver/.claude/agents', 'error'],
    ['.claude/agents/archive', 'info'],
    ['.claude/agents/backup', 'error'],
  ])('weighs a dropped subagent in %s', (folder, severity) => {
    expect(severities({ [`${folder}/scout.md`]: markdown('name: scout') }, 'missing-key')).toEqual([severity]);
  });

  it.each([
    ['tests/fixtures/notes', 'info'],
    ['skills/backup', 'warning'],
  ])('weighs a loose skill in %s', (folder, severity) => {
    const skill = markdown('description: Saves.', 'See [the steps](references/steps.md).');
    expect(severities({ [`${folder}/SKILL.md`]: skill }, 'dead-link')).toEqual([severity]);
  });

  it('can be raised again', () => {
    const files = {
      'backup/.claude/agents/scout.md': markdown('name: scout'),
      '.agentwright.json': json({ rules: { 'missing-key': { backup: 'error' } } }),
    };
    expect(severities(files, 'missing-key')).toEqual(['error']);
  });

  it('still leaks its secrets', () => {
    const settings = json({ mcpServers: { db: { command: 'db', env: { DB_PASSWORD: 'r7Kq2mVx9LpW4zTn8BcY' } } } });
    expect(severities({ 'backup/.gemini/settings.json': settings }, 'literal-secret')).toEqual(['warning']);
  });

  it("includes the instructions of a skill's own repository", () => {
    const files = { '.agents/skills/kit/CLAUDE.md': 'Run the tests.\n', '.agents/skills/kit/AGENTS.md': 'Use tabs.\n' };
    expect(severities(files, 'agents-md-hidden')).toEqual([]);
  });
});

describe('openclaw.json in a project', () => {
  const tools = [{ name: 'lookup', command: 'node lookup.js' }];

  it("is left alone when it is a package's own manifest", () => {
    expect(found({ 'openclaw.json': json({ name: 'lookup', description: 'Looks up.', tools }) })).toEqual([]);
  });

  it.each([
    ['openclaw.json', { tools }],
    ['openclaw.json', { version: 1, gateway: {}, tools }],
    ['.openclaw/openclaw.json', { name: 'lookup', tools }],
  ])('is checked as a configuration at %s with %j', (path, config) => {
    expect(found({ [path]: json(config) })).toEqual([`error invalid-value ${path}`]);
  });
});

describe('an AGENTS.md for another runtime', () => {
  const beside = (text) => ({ 'CLAUDE.md': text, 'AGENTS.md': 'Indent with tabs.\n', '.codex/config.toml': '' });

  it('is information where CLAUDE.md is kept in parallel', () => {
    const text = `Update AGENTS.md too when you change this.\n${'- A rule of the house.\n'.repeat(30)}`;
    expect(severities(beside(text), 'agents-md-hidden')).toEqual(['info']);
  });

  it('is a warning where CLAUDE.md only points to it', () => {
    expect(severities(beside('The rules are in AGENTS.md.\n'), 'agents-md-hidden')).toEqual(['warning']);
  });
});

it.each([
  ['Write them.', 'info'],
  ['Never write them.', 'warning'],
])('weighs a shadowed Gemini CLI skill by its instructions: %s', (body, severity) => {
  const files = {
    '.gemini/skills/notes/SKILL.md': markdown('name: notes\ndescription: Writes notes at length.', body),
    '.agents/skills/notes/SKILL.md': markdown('name: notes\ndescription: Writes notes.', 'Write them.'),
  };
  expect(severities(files, 'gemini-shadowed-skill')).toEqual([severity]);
});

it.each([
  ['settings.local.json', 'Bash(done)', 'info'],
  ['settings.local.json', 'Bash(for f in a b)', 'info'],
  ['settings.local.json', 'Bash(src/app/page.tsx )', 'info'],
  ['settings.local.json', 'Write(src/**)', 'warning'],
  ['settings.local.json', 'Bash(docker :*)', 'warning'],
  ['settings.json', 'Bash(done)', 'warning'],
])('weighs a dead rule by who wrote it: %s %s', (name, rule, severity) => {
  expect(severities({ [`.claude/${name}`]: json({ permissions: { allow: [rule] } }) }, 'dead-rule')).toEqual([
    severity,
  ]);
});

it.each([
  [{}, 'warning'],
  [{ '.codex/config.toml': '' }, 'info'],
  [{ 'CLAUDE.md': 'Run the tests.\n' }, 'info'],
  [{ '.codex/config.toml': '', '.agentwright.json': json({ targets: ['codex', 'agent-skills'] }) }, 'warning'],
])("weighs a shared skill's extra key by the project's aim: %j", (others, severity) => {
  const skill = markdown('name: notes\ndescription: Writes notes.\ncategory: docs');
  expect(severities({ '.agents/skills/notes/SKILL.md': skill, ...others }, 'agent-skills-extra-key')).toEqual([
    severity,
  ]);
});

describe('OpenCode rules with the catch-all last', () => {
  const files = {
    'opencode.json': json({ permission: { edit: { 'out/**': 'deny', '**/out/**': 'deny', '*': 'allow' } } }),
  };

  it('names the catch-all as it is written, and reports no second fault', () => {
    const message = 'OpenCode never applies this deny or 1 other rule: the last match wins, and "*" below says allow.';
    expect(check(files).map((finding) => finding.message)).toEqual([message]);
  });

  it('mends all of them with one fix', () => {
    const [first] = check(files);
    expect(found(quickFixed(files, first.rule))).toEqual([]);
  });
});
