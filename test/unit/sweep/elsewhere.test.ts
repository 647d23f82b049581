// Findings that hold in a checkout but need not on the author's machine, or that one decision settles.
import { describe, expect, it } from 'vitest';
import { absolute, check, findingsIn, projectOf, quickFixed } from '../../support/project';
import { json, markdown } from '../convert/support';

const findings = (files, id) => check(files).filter(({ rule }) => rule === id);
const severities = (files, id) => findings(files, id).map(({ severity }) => severity);
const hooked = (...commands) =>
  json({ hooks: { Stop: [{ hooks: commands.map((command) => ({ type: 'command', command })) }] } });
const skill = (keys, body = 'Write them.') => ({
  '.claude/skills/notes/SKILL.md': markdown(`description: Writes.\n${keys}`, body),
});
const agent = (keys, body = 'Search.') => ({
  '.claude/agents/scout.md': markdown(`name: scout\ndescription: Finds.\n${keys}`, body),
});
const allowing = (...allow) => ({ '.claude/settings.json': json({ permissions: { allow } }) });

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

describe('a repository of dotfiles', () => {
  const files = {
    '.claude/settings.json': json({ permissions: { defaultMode: 'auto' } }),
    '.codex/AGENTS.md': 'Be brief.\n',
    '.claude/skills/notes.md': markdown('description: Writes.'),
  };
  const warned = (all) => check(all).flatMap(({ severity, file }) => (severity === 'warning' ? file : []));

  it('draws warnings only for what fails in the home folder too', () => {
    expect(warned(files)).toHaveLength(3);
    expect(warned({ ...files, '.zshrc': 'export EDITOR=vi\n' })).toEqual(['.claude/skills/notes.md']);
  });
});

describe('one cause', () => {
  const relativeHooks = (...scripts) =>
    findings(
      {
        ...Object.fromEntries(scripts.map((name) => [name, ''])),
        '.claude/settings.json': hooked(...scripts.map((name) => `sh ${name}`)),
      },
      'relative-hook-path',
    );

  it('draws a warning at each of a few places', () => {
    expect(relativeHooks('a.sh', 'b.sh', 'c.sh').map(({ severity }) => severity)).toEqual([
      'warning',
      'warning',
      'warning',
    ]);
  });

  it('draws one warning for many places in a file, and each repeat keeps its fix', () => {
    const found = relativeHooks('a.sh', 'b.sh', 'c.sh', 'd.sh');
    expect(found.map(({ severity, fixes }) => `${severity} ${fixes.length}`)).toEqual([
      'warning 1',
      'info 1',
      'info 1',
      'info 1',
    ]);
    expect(found[0].message).toContain('There are 3 more like it.');
  });

  it('draws a warning in every file that it spoils for its own runtime', () => {
    const role = (name) => [
      `.codex/agents/${name}.toml`,
      `name = "${name}"\ndescription = "Reviews."\ndeveloper_instructions = "Review."\nsandbox_mode = "read-only"\n`,
    ];
    expect(severities(Object.fromEntries([...'abcd'].map(role)), 'ignored-guard')).toEqual(Array(4).fill('warning'));
  });

  it('passes its warning on when the first of many files is mended', () => {
    const command = (name) => [`.gemini/commands/${name}.toml`, 'prompt = "Fix $ARGUMENTS now."\n'];
    const project = projectOf(Object.fromEntries([...'abcde'].map(command)));
    const warned = () => findingsIn(project).flatMap(({ severity, file }) => (severity === 'warning' ? file : []));
    expect(warned()).toEqual(['.gemini/commands/a.toml']);
    project.setOpenText(absolute('.gemini/commands/a.toml'), 'prompt = "Fix {{args}} now."\n');
    for (const _ of project.settle());
    expect(warned()).toEqual(['.gemini/commands/b.toml']);
  });

  it("is mended by one fix in a Gemini agent's prompt", () => {
    const path = '.gemini/agents/scout.md';
    const files = { [path]: markdown('name: scout\ndescription: Finds.', 'Search ${HOME} and ${TMPDIR}.') };
    expect(severities(files, 'gemini-unset-variable')).toEqual(['warning']);
    expect(quickFixed(files, 'gemini-unset-variable')[path]).toContain('Search $HOME and $TMPDIR.');
  });
});

it.each([
  ['.claude/commands/speckit.plan.md', { '.specify/memory/rules.txt': '' }],
  ['.claude/commands/gsd/plan.md', { '.claude/gsd-file-manifest.json': '{}' }],
  ['.claude/skills/plan/SKILL.md', { '.claude/skills/plan/.clawhub/origin.json': '{}' }],
  ['.claude/skills/plan/SKILL.md', { '.claude/skills/plan/_meta.json': '{ "publishedAt": 1 }' }],
])('leaves a fault in %s to the installer that wrote it', (path, marks) => {
  const files = { [path]: markdown('description: Plans.', 'Plan ${ARGUMENTS}.') };
  expect(severities(files, 'unfilled-placeholder')).toEqual(['warning']);
  expect(severities({ ...files, ...marks }, 'unfilled-placeholder')).toEqual(['info']);
});

const copilotAgent = (tools) => ({ '.github/agents/db.agent.md': markdown(`description: Queries.\ntools: ${tools}`) });
const cursorRule = (always) => ({ '.cursor/rules/go.mdc': markdown(`glob: cmd/**\nalwaysApply: ${always}`) });
const portable = (body) => ({
  '.codex/config.toml': '',
  '.agents/skills/fix/SKILL.md': markdown('name: fix\ndescription: Fixes.', body),
});
const codexServer = (keys) => ({ '.codex/config.toml': `[mcp_servers.docs]\n${keys}\n` });
const servers = json({ mcpServers: { db: { command: 'db' } } });
const saved = Array.from({ length: 10 }, (_, index) => `Bash(make part${index})`);
const price = 'Review $ARGUMENTS.\n\n```sh\nshow() { echo "$1"; }\n```';
const loose = markdown('description: Lists.\nallowed-tools: get_tasks');
const flat = { '.claude/skills/notes.md': markdown('description: Writes.') };
const matching = (...matchers) => ({
  '.claude/settings.json': json({
    hooks: { PreToolUse: matchers.map((matcher) => ({ matcher, hooks: [{ type: 'command', command: 'guard' }] })) },
  }),
});

it.each([
  ['copilot-unknown-tool', copilotAgent('[read, mcp__db__query]'), copilotAgent('[docs/*, mcp__db__query]')],
  ['misspelt-key', cursorRule(false), cursorRule(true)],
  ['misspelt-key', agent('allowed-tools: Read'), agent('allowed-tools: Read\ntools: Read')],
  ['misspelt-key', agent('permission-mode: plan'), agent('permission-mode: default')],
  ['dead-rule', allowing('Bash(do lint $f)'), allowing('Bash(do lint $f)', ...saved)],
  ['dead-rule', allowing('Write(src/**)'), allowing('Write(src/**)', 'Write')],
  ['overbroad-rule', allowing('Bash(xargs:*)'), allowing('Bash(xargs:*)', 'Bash(python3:*)')],
  ['ineffective-key', skill('agent: Explore'), skill('agent: build')],
  ['accidental-placeholder', skill('argument-hint: "[topic]"', price), skill('argument-hint: "<pr-number>"', price)],
  ['memory-adds-tools', agent('tools: Read\nmemory: user'), agent('tools: Read, Bash\nmemory: user')],
  [
    'prompt-not-expanded',
    { ...agent('', 'Style: @style.md'), 'style.md': 'x' },
    { ...agent('', 'Read @style.md first.'), 'style.md': 'x' },
  ],
  ['literal-placeholder', portable('Fix issue $ARGUMENTS.'), portable('The request:\n\n$ARGUMENTS')],
  [
    'literal-placeholder',
    portable('Fix issue $ARGUMENTS.'),
    { ...portable('Fix issue $ARGUMENTS.'), '.claude/skills': '-> ../.agents/skills' },
  ],
  ['dead-link', skill('', 'See [it](references/tone.md).'), skill('', 'See [it](../charts/SKILL.md).')],
  [
    'dead-link',
    { ...skill('', 'See [it](../../docs/tone.md).'), 'docs/tone.md': 'x' },
    skill('', 'Write ![a](media/one.png).'),
  ],
  [
    'mention-not-found',
    { ...skill('', 'Use @src/theme.css here.'), 'src/app.css': '' },
    skill('', 'Use @.design/theme.css here.'),
  ],
  [
    'missing-bundled-file',
    skill('', 'Run ${CLAUDE_SKILL_DIR}/collect.py.'),
    skill('', 'Save ${CLAUDE_SKILL_DIR}/state.json.'),
  ],
  [
    'import-wrong-base',
    { '.claude/rules/a.md': '@docs/b.md\n', 'docs/b.md': 'x' },
    { '.claude/rules/a.md': '@.claude/rules/b.md\n', '.claude/rules/b.md': 'x' },
  ],
  [
    'import-malformed',
    { 'CLAUDE.md': 'See "@a.md" too.\n', 'a.md': 'x' },
    { 'CLAUDE.md': 'gemini -p "@a.md Explain it"\n', 'a.md': 'x' },
  ],
  ['never-loaded', { '.claude/mcp.json': servers }, { '.claude/mcp.json': servers, '.mcp.json': servers }],
  ['never-loaded', flat, { ...flat, 'CLAUDE.md': 'For notes, read .claude/skills/notes.md.\n' }],
  ['never-loaded', { '.claudeignore': '.env\n' }, { '.claudeignore': 'dist/\n' }],
  [
    'never-loaded',
    { '.codex/AGENTS.md': 'Be brief.\n', 'AGENTS.md': 'Use tabs.\n' },
    { '.codex/AGENTS.md': 'See ../AGENTS.md.\n', 'AGENTS.md': 'Use tabs.\n' },
  ],
  [
    'misplaced-setting',
    { '.claude/settings.json': servers },
    { '.claude/settings.json': servers, '.mcp.json': servers },
  ],
  [
    'misquoted-hook-path',
    { '.claude/settings.json': hooked('ls $CLAUDE_PROJECT_DIR') },
    { '.claude/settings.local.json': hooked('ls $CLAUDE_PROJECT_DIR') },
  ],
  [
    'shadowed-name',
    { ...skill(''), '.claude/commands/notes.md': 'List the changes.\n' },
    { ...skill(''), '.claude/commands/notes.md': 'Use the notes skill.\n' },
  ],
  [
    'paths-lost',
    { 'shop/.claude/rules/go.md': markdown('globs: cmd/**') },
    {
      'shop-fixtures/a/.claude/rules/go.md': markdown('globs: cmd/**'),
      'test/evals/b/.claude/rules/ts.md': markdown('globs: src/**'),
    },
  ],
  ['misspelt-key', agent('disabled: true'), agent('disabled: false')],
  [
    'unknown-key',
    { '.codex/hooks.json': json({ hooks: { OnSave: [] } }) },
    { '.codex/hooks.json': json({ hooks: { _comment: 'Guards.' } }) },
  ],
  ['dead-matcher', matching('MultiEdit'), matching('Edit', 'MultiEdit')],
  ['codex-invalid-transport', codexServer('cwd = "docs"'), codexServer('enabled = false')],
  [
    'unknown-tool',
    { '.claude/skills/list/SKILL.md': loose },
    { 'CLAUDE.md': 'x', 'src/ai/skills/list/SKILL.md': loose },
  ],
])('%s is a warning only where acting on it gains something (%#)', (id, worth, idle) => {
  expect(severities(worth, id)).toEqual(['warning']);
  expect(new Set(severities(idle, id))).toEqual(new Set(['info']));
});

it.each(['mode: subagent', 'mode:\n  default: quick', 'agents: [planner, reviewer]', 'tools: [claude, cursor]'])(
  'takes %j for a key of the author, not for a slip',
  (keys) => expect(severities(skill(keys), 'misspelt-key')).toEqual([]),
);

it("does not take a Codex table of the author's own for a slip", () => {
  expect(
    severities({ '.codex/config.toml': '[project]\nname = "shop"\n\n[agent]\nrole = "lead"\n' }, 'misspelt-key'),
  ).toEqual([]);
});

it('says that OpenCode takes no sentences as instructions', () => {
  const instructions = ['Never push to the main branch.', 'Always run the tests first.'];
  const found = findings({ 'opencode.json': json({ instructions }) }, 'opencode-missing-file');
  expect(found.map(({ severity }) => severity)).toEqual(['warning', 'warning']);
  expect(found[0].message).toContain('"instructions" lists files');
});

it.each(['Readme.md', '_agent.template.md'])('finds no error in .claude/agents/%s', (name) => {
  const files = {
    [`.claude/agents/${name}`]: name === 'Readme.md' ? '# Agents\n' : markdown('name: [name]\ndescription: [job]'),
  };
  expect(check(files).filter(({ severity }) => severity !== 'info')).toEqual([]);
});
