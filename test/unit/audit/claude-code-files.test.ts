import { describe } from 'vitest';
import { accepts, flags, json, lines, page, tolerates } from './support';

const DESCRIPTION = 'description: Drafts release notes. Use when preparing a release.';
const SKILL = '.claude/skills/notes/SKILL.md';
const skill = (keys, body) => page(`name: notes\n${DESCRIPTION}${keys ? `\n${keys}` : ''}`, body);
const AGENT = '.claude/agents/reviewer.md';
const agent = (keys, body) => page(`name: reviewer\ndescription: Reviews changes.${keys ? `\n${keys}` : ''}`, body);
const TARGETS = Object.fromEntries(
  [
    'docs/a.md',
    'docs/b.md',
    'a.md',
    'a b.md',
    'a.json',
    'a.mdx',
    'a.jsonc',
    'main.tf',
    'logo.png',
    '.env.example',
    '文档.md',
    '(app)/a.md',
    '__init__.py',
    'src/a.ts',
    'A.MD',
    'package.json',
    'notes.markdown',
    'a.pdf',
    'go.mod',
    'src/api/b.ts',
  ].map((path) => [path, 'Text.\n']),
);

describe('memory', () => {
  lines('the import line', (line) => ({ 'CLAUDE.md': `# Project\n\n${line}\n`, ...TARGETS }), {
    flagged: [
      'See "@docs/a.md" first.',
      'see:@docs/a.md',
      'See [@docs/a.md] first.',
      '@文档.md',
      '@(app)/a.md',
      '@"docs/a.md"',
      '@"a b.md"',
      '@a%20b.md',
      '@docs\\a.md',
      '@__init__.py',
      'See @package.json.',
      'See @src/a.ts, then go.',
      'See @docs/a.md" now',
      "See @docs/a.md's rules",
      '@docs/a.md。',
      '@docs/a.md,@docs/b.md',
      '| a |\n|---|\n|@docs/a.md|',
      ['<div>\n@docs/a.md\n</div>', '@docs'],
      '@docs/*.md',
      '@docs/a',
      '@docs/missing.md',
      '@missing.md',
      '@./missing.md',
      '- @docs/gone.md',
      '@a.mdx',
      '@a.jsonc',
      '@main.tf',
      '@logo.png',
      '@.env.example',
      '@notes.markdown',
      '@a.pdf',
      '@go.mod',
      '@docs',
      '@src/a.ts:10-20',
      '(see @package.json)',
      '@../missing.md',
    ],
    accepted: [
      '**@docs/a.md**',
      '**See:**@docs/a.md',
      '[@docs/a.md](docs/a.md)',
      '@./文档.md',
      '@./(app)/a.md',
      '## @docs/a.md',
      '> @docs/a.md',
      '- @docs/a.md',
      '1. @docs/a.md',
      '@./docs/a.md',
      '@src/a.ts',
      '@package.json',
      'Write `@docs/missing.md` to import.',
      '```\n@docs/missing.md\n```',
      '    @docs/missing.md',
      'Mail dev@example.com.',
      'Ask @alice or @org/team.',
      'Use @types/node and @tanstack/react-query.',
      'Pin react@18.2.0 and foo@latest.',
      'Import from @/components/Button.',
      'Use @param and @returns tags.',
      'Use @media queries.',
      'Use @app.route and @pytest.fixture.',
      'Escaped \\@docs/missing.md',
      '@docs/a.md @docs/b.md',
      'Use actions/checkout@v4.',
    ],
    tolerated: [
      'See @docs/a.md, then go.',
      '(see @docs/a.md)',
      'See @A.MD.',
      '@~/.claude/mine.md',
      '@docs/a.md\n@docs/a.md',
      '~~@docs/a.md~~',
      '- `see @docs/a.md here`',
    ],
  });
  flags('a hidden AGENTS.md', { 'CLAUDE.md': '# A\n\nUse tabs.\n', 'AGENTS.md': '# B\n\nRun the tests.\n' }, '# A');
  flags(
    'AGENTS.md hidden by local memory',
    { 'CLAUDE.local.md': '# A\n\nUse tabs.\n', 'AGENTS.md': '# B\n\nRun the tests.\n' },
    '# A',
  );
  flags(
    'AGENTS.md hidden from .claude',
    { '.claude/CLAUDE.md': '# A\n\nUse tabs.\n', 'AGENTS.md': '# B\n\nRun the tests.\n' },
    '# A',
  );
  flags(
    'AGENTS.md that is only mentioned',
    { 'CLAUDE.md': '# A\n\nSee AGENTS.md.\n', 'AGENTS.md': '# B\n\nRun the tests.\n' },
    '# A',
  );
  flags('local memory in .claude', { '.claude/CLAUDE.local.md': '# Mine\n\nUse tabs.\n' }, '# Mine');
  flags('AGENTS.local.md', { 'AGENTS.local.md': '# Mine\n\nUse tabs.\n', 'CLAUDE.md': 'Go.\n' }, '# Mine');
  flags('paths in CLAUDE.md', { 'CLAUDE.md': page('paths: src/**'), 'src/a.ts': '' }, 'paths');
  flags('memory over 4 MiB', { 'CLAUDE.md': `# Big\n\n${'Use tabs. '.repeat(430_000)}` }, '# Big');
  flags(
    'an import from the wrong base',
    { 'docs/a.md': '@docs/b.md\n', 'CLAUDE.md': '@docs/a.md\n', 'docs/b.md': 'B\n' },
    '@docs',
  );
  flags('a missing import in AGENTS.md', { 'AGENTS.md': '# A\n\n@docs/gone.md\n' }, '@docs');
  flags('a missing import in a rule', { '.claude/rules/a.md': '# A\n\n@docs/a.md\n', 'docs/a.md': 'A\n' }, '@docs');
  tolerates('an import from outside', { 'CLAUDE.md': '# A\n\n@../shared.md\n', '../shared.md': 'A\n' });
  accepts('an empty CLAUDE.md beside AGENTS.md', { 'CLAUDE.md': '', 'AGENTS.md': 'Run the tests.\n' });
  accepts('memory with CRLF', { 'CLAUDE.md': '# A\r\n\r\n@docs/a.md\r\n', ...TARGETS });
  accepts('a rule in mid-file', { 'CLAUDE.md': '# A\n\n---\n\nText.\n\n---\n' });
  for (const pattern of ['CLAUDE.md', './pkg/CLAUDE.md', '~/x/CLAUDE.md'])
    flags(
      `the exclusion ${pattern}`,
      { '.claude/settings.json': json({ claudeMdExcludes: [pattern] }), 'pkg/CLAUDE.md': 'A\n' },
      pattern,
    );
  accepts('an exclusion at any depth', {
    '.claude/settings.json': json({ claudeMdExcludes: ['**/pkg/CLAUDE.md'] }),
    'pkg/CLAUDE.md': 'A\n',
  });
});

describe('rules', () => {
  lines('the header', (keys) => ({ '.claude/rules/style.md': page(keys), ...TARGETS }), {
    flagged: [
      'path: src/**',
      'Paths: src/**',
      'paths: 3',
      ['paths:\n  src: true', 'paths'],
      'paths:\n  - {src,docs}/*.ts',
      'paths: src/** docs/**',
      'paths: src\\api\\*.ts',
      'paths: /work/project/src/**',
      'paths: [**/*.ts]',
      'paths: ./src/**',
      'paths:\n  - *.ts',
      'paths:\n  - "src/**"\n  - "!src/api/**"',
      'alwaysApply: false',
    ],
    accepted: [
      'paths: "src/**/*.{ts,tsx}"',
      'paths: ["src/**", "docs/**"]',
      'paths: /src/**',
      'paths:\n  - "**/*.ts"\n  - "!**/a.ts"',
      'paths: ["*.ts", "!*.test.ts"]',
      'paths: src/**/*.ts',
      'description: Style.\npaths: src/**',
    ],
    tolerated: [
      'paths: **/*.ts',
      'paths: "**"',
      'paths: []',
      'paths:',
      'alwaysApply: true',
      'paths: SRC/**',
      'paths: lib/**',
    ],
  });
  flags('a rule in upper case', { '.claude/rules/style.MD': '# Style\n' }, '#');
  flags('a rule as text', { '.claude/rules/style.txt': '# Style\n' }, '#');
  flags('a rule after a blank line', { '.claude/rules/style.md': `\n${page('paths: src/**')}`, ...TARGETS }, '');
  accepts('a nested rule', { '.claude/rules/web/style.md': '# Style\n' });
});

describe('skills', () => {
  lines('the description', (line) => ({ [SKILL]: page(`name: notes\n${line}`) }), {
    flagged: [
      'description: Use it for these:',
      'description: "Matches \\d digits"',
      'description: "Drafts notes',
      ['description: Drafts notes\nfor a release', 'for a'],
      'description:Drafts notes',
      'description: &draft notes for a release',
      'description: !important notes for a release',
      'description: "Drafts --- notes"',
      ['description:\n  text: Drafts notes', 'description'],
    ],
    accepted: [
      'description: |\n  Drafts notes.\n  Use when: releasing.',
      'description: "Use when: releasing #1"',
      "description: 'It''s for notes'",
      'description: Drafts C# notes, see http://a.test/#x',
      'description: Drafts notes\n  for a release.',
      'description: 起草发布说明。',
    ],
    tolerated: [
      'description: *Drafts* notes',
      'description: @team notes',
      'description: `git` notes',
      'description: % of notes',
      'description:',
      `${DESCRIPTION}\nmetadata:\n\tauthor: me`,
    ],
  });
  lines('the key', (keys) => ({ [SKILL]: skill(keys), 'src/a.ts': '', [AGENT]: agent() }), {
    flagged: [
      'whenToUse: Always.',
      'disable_model_invocation: true',
      'disableModelInvocation: true',
      'disable-model-invocation: maybe',
      'user-invocable:',
      'allowedTools: Read',
      'allowed_tools: Read',
      'allowed-tools: "*"',
      'allowed-tools: Read, Grpe',
      'model: sonet',
      'context: Fork',
      'context: forked',
      'context: fork\nagent: nobody',
      'shell: zsh',
      'hooks: echo hi',
      'paths: ./src/**',
      'globs: src/**',
      'disallowed-tools: bash',
      'allowed-tools: Bash(git status',
      'argument_hint: file',
      ['metadata:\n  note: a: b', 'note: a'],
    ],
    accepted: [
      'when_to_use: A version is tagged.',
      'model: inherit',
      'model: claude-sonnet-4-5',
      'model: opus',
      'effort: max',
      'effort: 3',
      'context: fork\nagent: reviewer',
      'context: fork\nagent: general-purpose',
      'context: fork\nbackground: true',
      'paths: src/**',
      'shell: powershell',
      'disallowed-tools: Write Edit',
      'allowed-tools: Bash(git add:*) Bash(git commit *) Read',
      'allowed-tools: mcp__docs__query',
      'hooks:\n  PreToolUse:\n    - matcher: Bash\n      hooks:\n        - type: command\n          command: echo ok',
    ],
    tolerated: [
      'disallowedTools: Write',
      'disable-model-invocation: "true"',
      'disable-model-invocation: on',
      'user-invocable: 1',
      'argument-hint: [a] [b]',
      'argument-hint: {a}',
      'version: 1.0',
      'hooks: echo hi',
      'effort: extreme',
    ],
  });
  lines('the body', (body) => ({ [SKILL]: skill('', body), '.claude/skills/notes/style.md': 'S\n', ...TARGETS }), {
    flagged: [
      'List $arguments now.',
      'Run $CLAUDE_SKILL_DIR/style.md now.',
      'Read $CLAUDE_PROJECT_DIR/a.md now.',
      'State=!`git status`',
      '**!`git status`**',
      ['```!\ntouch x\n```', 'touch'],
      ['```md\n!`npm run deploy`\n```', '!`'],
      '<!-- !`npm publish` -->',
      ['Use $ARGUMENTS.\n\n```sh\necho $1\n```', 'echo'],
      'See [the guide](guide.md).',
      'Follow @docs/gone.md now.',
      'Run ${CLAUDE_SKILL_DIR}/scripts/gone.sh now.',
      'Follow @./style.md now.',
    ],
    accepted: [
      'Use $ARGUMENTS.',
      'Use $0 and $1.',
      'Use $ARGUMENTS[0] and $ARGUMENTS[1].',
      'Costs \\$1, $1k, $1.50 or $1,000.',
      "```sh\nawk '{print $1}' f\n```",
      '```sh\necho ${1}\n```',
      'Follow @${CLAUDE_SKILL_DIR}/style.md now.',
      'Follow @docs/a.md, @a.mdx, @docs/ and @"a b.md".',
      'Session ${CLAUDE_SESSION_ID} at ${CLAUDE_EFFORT}.',
      'See [style](style.md) and [web](https://a.test).',
      '```!\ngit status\n```',
      'Escaped \\!`npm publish`',
    ],
  });
  accepts('an approved inline command', { [SKILL]: skill('allowed-tools: Bash(touch *)', 'Make: !`touch a`') });
  accepts('a command that settings approve', {
    [SKILL]: skill('', 'Make: !`touch a`'),
    '.claude/settings.json': json({ permissions: { allow: ['Bash(touch *)'] } }),
  });
  for (const [about, text] of Object.entries({
    'a space before the header': ` ${skill()}`,
    'a comment before the header': `<!-- x -->\n${skill()}`,
    'an unclosed header': `---\nname: notes\n${DESCRIPTION}\n\nGo.\n`,
    'four dashes': `-${skill()}`,
  }))
    flags(about, { [SKILL]: text }, '');
  for (const path of [
    '.claude/skills/synced/SKILL.md',
    '.claude/skills/SKILL.md',
    '.claude/skills/notes/Skill.md',
    '.claude/skill/notes/SKILL.md',
    '.claude/skills/notes/SKILLS.md',
  ])
    flags(`a skill at ${path}`, { [path]: skill() }, '---');
  flags('a long listing entry', {
    [SKILL]: page(
      `name: notes\ndescription: ${'Drafts notes. '.repeat(70)}\nwhen_to_use: ${'At release. '.repeat(70)}`,
    ),
  });
  flags("a skill behind the user's", { [SKILL]: skill(), '~/.claude/skills/notes/SKILL.md': skill('', 'Other.') });
  accepts('spaces after the dashes', { [SKILL]: skill().replaceAll('---', '--- ') });
  tolerates('a name unlike the folder', { [SKILL]: skill().replace('name: notes', 'name: Draft Notes') });
  tolerates('a skill with no header', { [SKILL]: '# Notes\n\nDraft them.\n' });
  const COMMAND = '.claude/commands/notes.md';
  flags('paths on a command', { [COMMAND]: page('paths: src/**'), 'src/a.ts': '' }, 'paths');
  flags('the skill folder in a command', { [COMMAND]: 'Go.\n\nRead ${CLAUDE_SKILL_DIR}/a.md.\n' }, 'Read');
  tolerates('a README among commands', { '.claude/commands/README.md': '# Commands\n', [COMMAND]: 'Go.\n' });
  flags('a lone $1', { [COMMAND]: page('argument-hint: <issue>', 'Fix issue $1.') }, 'Fix');
  tolerates('a renamed command', { [COMMAND]: page(`name: other\n${DESCRIPTION}`) });
  accepts('a nested command', { '.claude/commands/git/fix.md': page(DESCRIPTION, 'Fix $ARGUMENTS.') });
});

describe('subagents', () => {
  lines('the key', (keys) => ({ [AGENT]: agent(keys), [SKILL]: skill() }), {
    flagged: [
      'tools: []',
      ['tools:\n  read: true', 'tools'],
      'tools: LS',
      'tools: Read, MultiEdit',
      'disallowed-tools: Write',
      'disabled: true',
      'when_to_use: Always.',
      'effort: extreme',
      'maxTurns: 0',
      'max_turns: 3',
      'skills: [gone]',
      'hooks: []',
      'hooks: echo hi',
      ['mcpServers:\n  docs:\n    command: docs', 'mcpServers'],
      'memory: true',
      'memory: global',
      'tools: Read\nmemory: project',
      'isolation: container',
      'model: gpt-4',
      'disallowedTools: write',
      'permission-mode: plan',
    ],
    accepted: [
      'tools: [Read, Grep, Glob]',
      'tools:\n  - Read\n  - Bash',
      'tools: Read, mcp__docs__query',
      'model: fable',
      'model: claude-opus-4-1',
      'effort: xhigh',
      'permissionMode: plan',
      'permissionMode: manual',
      'maxTurns: 5',
      'skills: notes',
      'skills: [notes]',
      'memory: project',
      'omitClaudeMd: true',
      'initialPrompt: Start.',
      'background: true',
      'isolation: worktree',
      'color: purple',
      'mcpServers:\n  - docs:\n      command: docs',
      'autoCompactWindow: 100000',
    ],
    tolerated: [
      'permissionMode: bypassPermissions',
      'model: Sonnet',
      'version: 1',
      'tools: Read, KillShell',
      'tools: Read, TodoWrite',
      'color: "#ff0000"',
      'hooks:\n  OnSave: []',
      'maxTurns: 0',
      'memory: global',
    ],
  });
  lines('the name', (line) => ({ [AGENT]: page(`${line}\ndescription: Reviews changes.`) }), {
    flagged: ['name: 123', 'name: -reviewer', `name: ${'a'.repeat(257)}`, 'name: [a]'],
    tolerated: ['name: Code Reviewer', 'name: Explore'],
  });
  lines('the description', (line) => ({ [AGENT]: page(`name: reviewer\n${line}`) }), {
    flagged: [
      'description:',
      'description: ""',
      'description: [a, b]',
      ['model: opus', '---'],
      ['description: Reviews. Examples:\n<example>\nuser: hi\n</example>', 'description'],
    ],
    tolerated: [`description: ${'Reviews. '.repeat(220)}`, 'description: Reviews.\\n<example>user: "hi"</example>'],
  });
  flags('a subagent without a header', { [AGENT]: '# Reviewer\n\nYou review changes.\n' }, '#');
  flags('two subagents of one name', { '.claude/agents/z.md': agent('', 'Other.'), [AGENT]: agent() }, 'name');
  flags(
    'the first of two subagents of one name',
    { [AGENT]: agent(), '.claude/agents/z.md': agent('', 'Other.') },
    'name',
  );
  flags('a subagent in the wrong folder', { '.claude/agent/reviewer.md': agent() }, '---');
  tolerates('a README among subagents', { '.claude/agents/README.md': '# Agents\n', [AGENT]: agent() });
});

describe('plugins', () => {
  const MANIFEST = '.claude-plugin/plugin.json';
  const parts = { 'agents/reviewer.md': agent(), 'skills/notes/SKILL.md': skill() };
  const plugin = (keys) => ({
    [MANIFEST]: json({ name: 'kit', version: '1.0.0', description: 'A kit.', ...keys }),
    ...parts,
  });
  flags('a plugin without a name', plugin({ name: undefined }));
  flags('a space in the name', plugin({ name: 'my kit' }), 'my kit');
  flags('an author as text', plugin({ author: 'Me' }), 'author');
  tolerates('an author as text', plugin({ author: 'Me' }));
  flags('a folder of agents', plugin({ agents: './agents' }), '"agents"');
  flags('a missing folder', plugin({ commands: './gone' }), 'gone');
  flags('keywords as text', plugin({ keywords: 'a' }), 'keywords');
  flags('a repository as an object', plugin({ repository: { url: 'https://a.test' } }), 'repository');
  flags('a comment', { [MANIFEST]: '{\n  // kit\n  "name": "kit"\n}\n' }, '//');
  flags('a trailing comma', { [MANIFEST]: '{\n  "name": "kit",\n}\n' }, 'kit');
  tolerates("a plugin's memory", {
    'kit/CLAUDE.md': '# Kit\n\nAlways use tabs.\n',
    [`kit/${MANIFEST}`]: json({ name: 'kit' }),
  });
  flags(
    "a plugin subagent's hooks",
    {
      'agents/a.md': agent('hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: echo').replace(
        'reviewer',
        'a',
      ),
      ...plugin(),
    },
    'hooks',
  );
  accepts(
    'a full manifest',
    plugin({
      version: 'next',
      author: { name: 'Me' },
      homepage: 'https://a.test',
      repository: 'https://a.test/r',
      keywords: ['a'],
      agents: ['./agents/reviewer.md'],
      skills: './skills',
    }),
  );
  tolerates('a plugin subagent without a name', { ...plugin(), 'agents/reviewer.md': 'You review.\n' });
  const entry = { name: 'kit', source: './kit' };
  const market = (keys) => ({
    '.claude-plugin/marketplace.json': json({ name: 'team', owner: { name: 'Me' }, plugins: [entry], ...keys }),
    [`kit/${MANIFEST}`]: json({ name: 'kit', version: '1.0.0' }),
  });
  const sourced = (source) => market({ plugins: [{ name: 'kit', source }] });
  flags('a marketplace without an owner', market({ owner: undefined }), '{');
  flags('an owner as text', market({ owner: 'Me' }), 'owner');
  flags('a repeated plugin', market({ plugins: [entry, entry] }));
  flags('a version that loses', market({ plugins: [{ ...entry, version: '2.0.0' }] }), '2.0.0');
  for (const source of [
    'kit',
    './gone',
    '../kit',
    { source: 'github' },
    { source: 'git-subdir', url: 'https://a.test/r.git' },
  ])
    flags(`the source ${JSON.stringify(source)}`, sourced(source), '"source"');
  for (const source of [
    { source: 'github', repo: 'a/b' },
    { source: 'url', url: 'https://a.test/r.git' },
    { source: 'npm', package: 'kit' },
    { source: 'git-subdir', url: 'https://a.test/r.git', path: 'kit' },
  ])
    accepts(`the source ${source.source}`, sourced(source));
});
