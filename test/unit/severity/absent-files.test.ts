import { describe, expect, it } from 'vitest';
import { findings, severities } from '../../support/severities';
import { json, markdown } from '../convert/support';

const hooked = (...commands) =>
  json({ hooks: { Stop: [{ hooks: commands.map((command) => ({ type: 'command', command })) }] } });
const skill = (keys, body = 'Write them.') => ({
  '.claude/skills/notes/SKILL.md': markdown(`description: Writes.\n${keys}`, body),
});

describe.each([
  ['missing-hook-script', 'tools', { '.claude/settings.json': hooked('sh "$CLAUDE_PROJECT_DIR/tools/bell.sh"') }],
  [
    'missing-hook-script',
    'tools',
    {
      '.gemini/settings.json': json({
        hooks: { AfterTool: [{ hooks: [{ type: 'command', command: 'sh tools/bell.sh' }] }] },
      }),
    },
  ],
  [
    'missing-setting-script',
    'tools',
    { '.claude/settings.json': json({ statusLine: { type: 'command', command: 'sh tools/status.sh' } }) },
  ],
  ['opencode-missing-file', 'secrets', { 'opencode.json': json({ model: '{file:secrets/model}' }) }],
  ['import-missing', 'notes', { 'CLAUDE.md': '@notes/plan.md\n' }],
  ['gemini-broken-import', 'notes', { 'GEMINI.md': '@notes/plan.md\n' }],
  ['copilot-broken-import', '.github/notes', { '.github/copilot-instructions.md': '@notes/plan.md\n' }],
  ['dead-link', '.claude/skills/notes/data', skill('', 'See [them](data/names.md).')],
  [
    'invalid-plugin-source',
    'kit',
    {
      '.claude-plugin/marketplace.json': json({
        name: 'm',
        owner: { name: 'o' },
        plugins: [{ name: 'kit', source: './kit' }],
      }),
    },
  ],
  ['unreadable-file', 'private', { '.claude/rules/mine.md': '-> ../../private/mine.md' }],
])('%s for a file in %s', (id, folder, files) => {
  it('is a warning', () => expect(severities(files, id)).toEqual(['warning']));

  it('is information where Git ignores the folder', () => {
    const [found] = findings({ ...files, '.gitignore': `/${folder}/\n` }, id);
    expect([found.severity, found.message]).toEqual(['info', expect.stringContaining('Git ignores it')]);
  });

  it('is information where the folder is a submodule', () => {
    expect(severities({ ...files, '.gitmodules': `[submodule "x"]\n\tpath = ${folder}\n` }, id)).toEqual(['info']);
  });
});

it('warns of a missing script whose ignored neighbours are there', () => {
  const files = {
    '.gitignore': '.claude/\n',
    '.claude/settings.json': hooked('sh "$CLAUDE_PROJECT_DIR/.claude/hooks/bell.sh"'),
  };
  expect(severities({ ...files, '.claude/hooks/format.sh': 'exit 0\n' }, 'missing-hook-script')).toEqual(['warning']);
});

it.each([
  ['unreadable-file', { '.claude/rules/mine.md': '-> /Users/someone/rules/mine.md' }],
  ['import-missing', { 'CLAUDE.md': '@../handbook/style.md\n' }],
  ['import-missing', { 'templates/web/CLAUDE.md': '@docs/style.md\n' }],
])('%s is information for what lies outside the project, or is missing from a template', (id, files) => {
  expect(severities(files, id)).toEqual(['info']);
});

it.each([
  ['import-missing', { 'CLAUDE.md': '@../handbook/style.md\n' }],
  ['import-missing', { 'CLAUDE.md': '@notes/plan.md\n', '.gitignore': 'notes/\n' }],
  ['missing-hook-script', { '.claude/settings.local.json': hooked('sh ~/bell.sh') }],
])('%s is a warning for an outside or ignored file on a machine that uses the runtime', (id, files) => {
  expect(severities(files, id)).toEqual(['info']);
  expect(severities({ ...files, '~/.claude/settings.json': '{}' }, id)).toEqual(['warning']);
});
