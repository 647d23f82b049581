// Findings that are true but not worth a warning each, beside the nearest one that is.
import { describe, expect, it } from 'vitest';
import { check } from '../../support/project';
import { json, markdown } from '../convert/support';

const findings = (files, id) => check(files).filter(({ rule }) => rule === id);
const severities = (files, id) => findings(files, id).map(({ severity }) => severity);

describe.each([
  ['dead-link', markdown('name: charts\ndescription: Draws.', 'See [axes](references/axes.md).')],
  ['agent-skills-invalid-name', markdown('name: acme-charts\ndescription: Draws.')],
  ['ignored-guard', markdown('name: charts\ndescription: Draws.\ndisable-model-invocation: true')],
  ['literal-placeholder', markdown('name: charts\ndescription: Draws.', 'Run ${CLAUDE_SKILL_DIR}/draw.sh.')],
])('%s in a skill', (id, skill) => {
  const locked = (lock) => ({
    'opencode.json': '{}',
    '.agents/skills/charts/SKILL.md': skill,
    'skills-lock.json': lock,
  });

  it('is information when the skill is installed from elsewhere', () => {
    expect(severities(locked(json({ skills: { charts: { sourceType: 'github' } } })), id)).toEqual(['info']);
  });

  it.each([json({ skills: { maps: {} } }), json({ skills: { charts: { sourceType: 'local' } } }), '[', ''])(
    'is a warning beside the lock file %j',
    (lock) => expect(severities(locked(lock), id)).toEqual(['warning']),
  );
});

describe('files that are never loaded for one cause', () => {
  const prompts = (...names) => ({
    '.codex/config.toml': '',
    ...Object.fromEntries(names.map((name) => [`.codex/prompts/${name}.md`, markdown('description: Does it.')])),
  });

  it('draw one that counts the rest', () => {
    const found = findings({ ...prompts('d', 'c', 'b', 'a'), '.claude/mcp.json': '{}' }, 'never-loaded');
    const warnings = found.filter(({ severity }) => severity === 'warning');
    expect(found).toHaveLength(5);
    expect(warnings.map(({ file }) => file).sort()).toEqual(['.claude/mcp.json', '.codex/prompts/a.md']);
    expect(warnings.find(({ file }) => file.endsWith('a.md')).message).toContain('There are 3 more like it.');
  });
});

it.each([
  [true, 'info'],
  [false, 'warning'],
])('rates a misspelt key by whether its value (%s) is the default', (value, severity) => {
  const files = { '.claude/skills/notes/SKILL.md': markdown(`description: Writes.\nuser_invocable: ${value}`) };
  expect(severities(files, 'misspelt-key')).toEqual([severity]);
});

it.each([
  [3, 'warning'],
  [30, 'info'],
])('rates an AGENTS.md beside a CLAUDE.md of %i lines as %s', (length, severity) => {
  const guide = Array.from({ length }, (_, index) => `- Step ${index}.\n`).join('');
  expect(severities({ 'CLAUDE.md': guide, 'AGENTS.md': 'Review strictly.\n' }, 'agents-md-hidden')).toEqual([severity]);
});

describe("a path on someone else's machine", () => {
  const hooked = (script) => ({
    '.claude/settings.local.json': json({
      hooks: { Stop: [{ hooks: [{ type: 'command', command: `bash ${script}` }] }] },
    }),
  });
  const inline = (folder) => ({
    '.claude/commands/diff.md': markdown('description: Shows.', `!\`cd ${folder} && git diff\``),
  });

  it.each(['/mnt/c/tools/bell.sh', '/Users/someone/bell.sh'])('is no missing script: %s', (script) => {
    expect(severities(hooked(script), 'missing-hook-script')).toEqual([]);
  });

  it('is not confused with a script that this machine lacks', () => {
    expect(severities(hooked('~/bell.sh'), 'missing-hook-script')).toEqual(['info']);
  });

  it.each([
    ['C:/code/shop', 'info'],
    ['/Users/someone/shop', 'info'],
    ['/var/log', 'warning'],
  ])('may be the project itself in an inline command: %s', (folder, severity) => {
    expect(severities(inline(folder), 'unapproved-inline-command')).toEqual([severity]);
  });
});

describe('several dead links into one folder', () => {
  const skill = {
    '.claude/skills/notes/SKILL.md': markdown(
      'description: Writes.',
      '[Tone](guides/tone.md), [form](guides/form.md).',
    ),
  };

  it('are one fault when the folder is absent', () => {
    expect(findings(skill, 'dead-link').map(({ message }) => message)).toEqual([
      'The agent finds nothing at this link or 1 other: the folder "guides" does not exist.',
    ]);
  });

  it('are one each when it is there', () => {
    expect(findings({ ...skill, '.claude/skills/notes/guides/length.md': 'Short.\n' }, 'dead-link')).toHaveLength(2);
  });
});

it('blames the indentation, not a colon, for a key that stands one space too far in', () => {
  const agent = markdown('description: Commits.\npermission:\n  edit: allow\n   bash: ask');
  expect(findings({ '.opencode/agents/git.md': agent }, 'syntax-error')[0].message).toContain('indented too far');
});

it('warns once of a folder of Gemini commands that all kept $ARGUMENTS', () => {
  const command = (name, prompt) => [
    `.gemini/commands/${name}.toml`,
    `description = "Takes $ARGUMENTS."\nprompt = "${prompt}"\n`,
  ];
  const ported = ['b', 'c', 'd', 'e'].map((name) => command(name, 'Fix $ARGUMENTS.'));
  const found = findings(Object.fromEntries([command('a', 'Fix {{args}}.'), ...ported]), 'literal-placeholder');
  expect(found.map(({ severity }) => severity)).toEqual(['warning', 'info', 'info', 'info']);
  expect(found[0].message).toContain('There are 3 more like it.');
});

it("takes a Cursor skill's name in title case for information, since no refusal is known", () => {
  const files = { '.cursor/skills/release-notes/SKILL.md': markdown('name: Release Notes\ndescription: Writes.') };
  expect(severities(files, 'invalid-value')).toEqual(['info']);
});

it.each([
  ['Open `specs/AGENTS.md` before you plan.\n', []],
  ['Run the tests.\n', ['warning']],
])("reports a subfolder's AGENTS.md unless CLAUDE.md names it: %j", (guide, expected) => {
  expect(severities({ 'CLAUDE.md': guide, 'specs/AGENTS.md': 'Number each spec.\n' }, 'agents-md-hidden')).toEqual(
    expected,
  );
});

it.each([
  ['../../../reports/', 'info'],
  ['../../../index.md', 'warning'],
  ['templates/', 'warning'],
])('a link from a skill to the absent %s has the severity %s', (target, severity) => {
  const files = { '.claude/skills/report/SKILL.md': markdown('description: Reports.', `Use [this](${target}).`) };
  expect(severities(files, 'dead-link')).toEqual([severity]);
});

it.each([
  [{ charts: { sourceType: 'github' } }, 'info'],
  [{}, 'warning'],
])(
  'an extra key of a skill, where no runtime is in use and the lock file lists %j, has the severity %s',
  (skills, severity) => {
    const files = {
      '.agents/skills/charts/SKILL.md': markdown('name: charts\ndescription: Draws.\nauthor: docs'),
      'skills-lock.json': json({ skills }),
    };
    expect(severities(files, 'agent-skills-extra-key')).toEqual([severity]);
  },
);
