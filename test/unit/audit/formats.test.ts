import { describe } from 'vitest';
import { accepts, flags, json, lines, page, tolerates } from './support';

const DESCRIPTION = 'description: Drafts release notes. Use when preparing a release.';
const NOTES = page(`name: notes\n${DESCRIPTION}`);

describe('OpenTeam', () => {
  const head = (kind) =>
    `apiVersion: openteamformat.org/v1alpha1\nkind: ${kind}\nmetadata:\n  name: editor\n  displayName: Editor\n  description: Edits notes.\nspec:\n`;
  const AGENT = `${head('OpenAgent')}  instruction:\n    file: AGENTS.md\n  runtimeAdapters:\n    claude:\n      instructionFile: CLAUDE.md\n      skillsDir: .claude/skills\n  skills:\n    dirs:\n      - .agents/skills\n    refs:\n      - name: tone\n        source:\n          type: github\n          repo: acme/skills\n          ref: v1.2.0\n          path: skills/tone\n`;
  const PACKAGE = {
    'agent.yaml': AGENT,
    'AGENTS.md': '# Editor\n',
    'CLAUDE.md': '@AGENTS.md\n',
    '.agents/skills/notes/SKILL.md': NOTES,
    '.claude/skills': '-> ../.agents/skills',
  };
  const agent = (from, to) => ({ ...PACKAGE, 'agent.yaml': AGENT.replace(from, to) });
  const without = (path) => Object.fromEntries(Object.entries(PACKAGE).filter(([key]) => key !== path));
  for (const [from, to] of [
    ['name: editor', 'name: Editor_1'],
    ['name: editor', 'name: 123'],
    ['name: editor', 'id: editor'],
    ['displayName: Editor', 'displayName: ""'],
    ['  displayName', '  version: 1\n  displayName'],
    ['  instruction:', '  model: opus\n  instruction:'],
    ['file: AGENTS.md', 'file: /AGENTS.md'],
    ['file: AGENTS.md', 'file: C:/AGENTS.md'],
    ['file: AGENTS.md', 'file: ../AGENTS.md'],
    ['file: AGENTS.md', 'file: GONE.md'],
    ['    claude:', '    codex:'],
    ['type: github', 'type: gitlab'],
    ['repo: acme/skills', 'repo: https://github.com/acme/skills'],
    ['ref: v1.2.0', 'ref: 1234567'],
    ['ref: v1.2.0', 'ref: refs/heads/next'],
    ['ref: v1.2.0', 'ref: HEAD'],
    ['- .agents/skills', '- ../skills'],
    ['path: skills/tone', 'path: ../tone'],
  ])
    flags(to, agent(from, to), to.split('\n')[0]);
  for (const line of [
    / +ref: .*\n/,
    / +description: .*\n/,
    / +skillsDir: .*\n/,
    / +instruction:\n.*\n/,
    /apiVersion.*\n/,
    /kind.*\n/,
  ])
    flags(`an agent without ${line}`, agent(line, ''));
  for (const [from, to] of [
    ['v1.2.0', '3f2a9c1'],
    ['v1.2.0', '"1234567"'],
    ['v1.2.0', 'stable-line'],
    ['file: AGENTS.md', 'file: ./AGENTS.md'],
    [/ +refs:.*/s, ''],
  ])
    accepts(`${from} as ${to}`, agent(from, to));
  flags('a missing skills link', without('.claude/skills'), 'skillsDir');
  flags('a missing adapter', without('CLAUDE.md'), 'instructionFile');
  flags('a dangling link', { ...PACKAGE, '.claude/skills': '-> ../gone' }, 'skillsDir');
  flags('a link checked out as a file', { ...PACKAGE, '.claude/skills': '../.agents/skills' }, 'skillsDir');
  flags('an import in backticks', { 'CLAUDE.md': 'See `@AGENTS.md`.\n', ...without('CLAUDE.md') });
  flags('a notes folder', { ...PACKAGE, 'notes/a.md': 'A\n' });
  flags('a flat skill', { ...PACKAGE, '.agents/skills/flat.md': '# Flat\n' }, '- .agents/skills');
  flags(
    'a skill folder without SKILL.md',
    { ...PACKAGE, '.agents/skills/empty/README.md': '# A\n' },
    '- .agents/skills',
  );
  tolerates('a copy of the skills', { ...without('.claude/skills'), '.claude/skills/notes/SKILL.md': NOTES });
  tolerates('an agent without skills', agent(/ {2}skills:.*/s, ''));
  const TEAM = `${head('OpenTeam')}  agents:\n    - name: editor\n      path: e/agent.yaml\n      description: Edits.\n  channels:\n    - name: drafts\n      displayName: Drafts\n      description: Drafts.\n      members:\n        - ref: agent:editor\n          role: member\n      initialMessages:\n        - author: agent:editor\n          body: Hello.\n`;
  const team = (from, to) => ({
    'team.yaml': TEAM.replace(from, to),
    ...Object.fromEntries(Object.entries(PACKAGE).map(([path, text]) => [`e/${path}`, text])),
  });
  accepts('a team', team('role: member', 'role: lead writer'));
  for (const [from, to] of [
    ['author: agent:editor', 'author: agent:gone'],
    ['author: agent:editor', 'author: user:me'],
    ['ref: agent:editor', 'ref: "agent: editor"'],
    ['path: e/agent.yaml', 'path: e'],
    ['path: e/agent.yaml', 'path: team.yaml'],
    ['path: e/agent.yaml', 'path: e/AGENTS.md'],
    ['body: Hello.', 'body: ""'],
    [/channels:.*/s, 'channels: []\n'],
    [/members:\n.*\n.*/, 'members: []'],
    ['- name: drafts', '- id: drafts'],
  ])
    flags(to, team(from, to), to.trim());
  flags(
    'a repeated agent',
    team('  channels:', '    - name: editor # again\n      path: e/agent.yaml\n      description: Edits.\n  channels:'),
    'again',
  );
  for (const line of [/ +role: .*\n/, / +channels:.*/s, / +displayName: Drafts\n/])
    flags(`a team without ${line}`, team(line, ''));
  accepts('no messages', team(/initialMessages:.*/s, 'initialMessages: []\n'));
  tolerates(
    'a member listed twice',
    team('      initialM', '        - ref: agent:editor\n          role: member\n      initialM'),
  );
});

describe('markdown-agent', () => {
  const TASK = 'review.claude.md';
  const files = {
    'guide.md': 'Guide.\n',
    'broken.md': '{% if x %}\n',
    'src/user.ts':
      'export interface User {}\nexport default function B() {}\nexport class C<T> {}\nexport const d = 1;\n',
  };
  lines('the body', (body) => ({ [TASK]: page('model: opus', body), ...files }), {
    flagged: [
      '@./gone.md',
      '(see @./guide.md)',
      'Use @/components/x here.',
      'Edit @.gitignore now.',
      '@./src',
      '@./src/*.py',
      '@./src/user.ts#B',
      '@./src/user.ts#C',
      '@./src/user.ts:3-1',
      '@./src/user.ts:50-60',
      '<!-- @./gone.md -->',
      '{% nope %}',
      'Hi {{ _name',
      'Wow!`x` is neat',
      '@./{{ _file }}',
      '{% raw %} @./gone.md {% endraw %}',
      '@./broken.md',
      ['```yaml\ntoken: ${{ secrets.A }}\n```', 'token'],
    ],
    accepted: [
      '@./guide.md',
      '@./src/**/*.ts',
      '@./src/user.ts#User',
      '@./src/user.ts#d',
      '@./src/user.ts:1-2',
      '@https://a.test/x',
      'State: !`git status`',
      '```\n@./gone.md\n```',
      '@git:diff and @tree',
      '{% raw %}${{ secrets.A }}{% endraw %}',
      '{{ _1 | shell_escape }} {{ _args }} {{ _stdin }}',
    ],
    tolerated: ['{{ _x | nofilter }}', '{{ who }}', '@~/notes.md'],
  });
  lines('the key', (keys) => ({ [TASK]: page(keys) }), {
    flagged: [
      '_env: A=1',
      '_isolated: "no"',
      '_interactive: no',
      ['settings:\n  a: 1', 'settings'],
      '_inputs:\n  _a:\n    type: list',
      ['_inputs:\n  _a:\n    type: select', '_a'],
      '_inputs:\n  _a:\n    type: text\n    label: A',
      '_inputs: [_a]',
      'engine: codex',
      '_interactve: true',
      '_dry-run: true',
      '$1: 3',
      ['- a', '---'],
      ['engine: claude\nenv:\n  A: b', 'env:'],
      'engine: claude\nargs: [who]',
    ],
    accepted: [
      '_env:\n  A: b',
      '_isolated: false',
      '_interactive: false',
      '_subcommand: [a, b]',
      '_inputs:\n  _a:\n    type: select\n    options: [a]',
      '_system-prompt: Be brief.',
      'add-dir: [a, b]',
      'p: true',
      'description: Reviews.',
      '_cwd: .',
      'dangerously-skip-permissions: false',
    ],
  });
  accepts('a block that spans two imports', {
    [TASK]: page('_a: b', '@./open.md\n\n@./close.md'),
    'open.md': '{% if _a %}\n',
    'close.md': '{% endif %}\n',
  });
  flags(
    'Liquid two imports down',
    { [TASK]: page('model: opus', '@./docs/a.md'), 'docs/a.md': '@./b.md:2-2\n', 'docs/b.md': 'Fine.\n{% nope %}\n' },
    '@./docs',
  );
  accepts('Liquid outside the imported lines', {
    [TASK]: page('model: opus', '@./b.md:1-1'),
    'b.md': 'Fine.\n{% nope %}\n',
  });
  flags('an unclosed header', { [TASK]: '---\nmodel: opus\n\nReview.\n' }, '---');
  flags('a misspelt engine', { 'review.claud.md': page('model: opus') });
  flags('a system prompt for Copilot', { 'review.copilot.md': page('_system-prompt: Be brief.') }, '_system');
  flags('a false default', { [TASK]: page('_strict: false', '{% if _strict %}Be strict.{% endif %}') }, '{% if');
  flags('a mapping in the configuration', { '.mdflow.yaml': 'commands:\n  claude:\n    _env:\n      A: b\n' }, '_env');
  accepts('a configuration', { 'mdflow.config.yaml': 'engine: claude\ncommands:\n  claude:\n    model: opus\n' });
  accepts('a task without a header', { [TASK]: 'Review.\n' });
  accepts('plain Markdown', { 'notes.md': '@./gone.md {% if\n', 'README.zh.md': '@./gone.md\n' });
});

describe('OpenClaw', () => {
  const PATH = 'skills/notes/SKILL.md';
  const skill = (keys) => ({ [PATH]: page(`name: notes\n${DESCRIPTION}\n${keys}`) });
  const GATE = 'metadata:\n  openclaw:\n    emoji: x';
  lines('the metadata', (keys) => skill(`${GATE}\n    ${keys}`), {
    flagged: [
      'os: [macos]',
      'os: [Linux]',
      'requires: [gh]',
      ['requires:\n      env:\n        A: b', 'env:'],
      'always: "true"',
      'install:\n      - kind: brew',
      'install:\n      - kind: npm',
      'install:\n      - kind: go',
      'install:\n      - kind: download',
      'install:\n      - { kind: download, url: "ftp://a.test/x" }',
      'install:\n      - { kind: node, package: "https://a.test/x.tgz" }',
      'install:\n      - { kind: download, url: "https://a.test/x", sha256: abc }',
      'require: { bins: [gh] }',
    ],
    accepted: [
      'os: darwin, linux',
      'requires:\n      bins: gh, jq',
      'requires:\n      anyBins: [a, b]\n      config: [browser.enabled]',
      'always: true',
      'install:\n      - { type: brew, cask: x }',
      'install:\n      - { kind: uv, package: ruff }',
      'install:\n      - { kind: go, module: a.test/x@latest }',
    ],
  });
  lines('the key', (keys) => skill(`${GATE}\n${keys}`), {
    flagged: [
      'os: [darwin]',
      ['requires:\n  bins: [gh]', 'requires'],
      ['command-dispatch: tool', '---'],
      'description: Again.',
    ],
    accepted: [
      'homepage: https://a.test',
      'command-dispatch: tool\ncommand-tool: exec\ncommand-arg-mode: raw',
      'user-invocable: no',
    ],
  });
  lines('the whole metadata', skill, {
    flagged: [
      'metadata: { openclaw: { requires: { bins: [jq] } } }',
      ['metadata:\n  moltbot:\n    requires:\n      bins: [gh]', 'moltbot'],
    ],
    accepted: ['metadata: {"openclaw":{"requires":{"bins":["jq"]}}}', `metadata: '{"openclaw":{"os":["linux"]}}'`],
  });
  tolerates('no name', { [PATH]: page(`${DESCRIPTION}\n${GATE}`) });
  tolerates('a colon', { [PATH]: page(`name: Notes\ndescription: Does: notes\n${GATE}`) });
  accepts('a group folder', { 'skills/team/notes/SKILL.md': skill(GATE)[PATH] });
  flags('a lower-case file', { 'skills/notes/skill.md': skill(GATE)[PATH] });
});

describe('Agent Skills', () => {
  const PATH = '.agents/skills/notes/SKILL.md';
  for (const name of ['Notes', 'a_b', '-notes', 'notes-'])
    flags(`the name ${name}`, { [`.agents/skills/${name}/SKILL.md`]: NOTES.replace('notes', name) }, 'name');
  for (const name of ['café', '技能', '3d'])
    tolerates(`the name ${name}`, { [`.agents/skills/${name}/SKILL.md`]: NOTES.replace('notes', name) });
  flags('a name unlike the folder', { [PATH]: NOTES.replace('notes', 'other') }, 'name');
  lines('the key', (keys) => ({ [PATH]: page(`name: notes\n${DESCRIPTION}\n${keys}`) }), {
    flagged: [`compatibility: ${'a'.repeat(501)}`, 'version: 1.0', 'description: Again.'],
    accepted: [
      'license: MIT',
      `compatibility: ${'a'.repeat(500)}`,
      'metadata:\n  version: "1.0"',
      'metadata: { a: b }',
      'allowed-tools: Bash(git:*) Read',
    ],
    tolerated: ['metadata:\n  version: 1', 'allowed-tools:\n  - Read', 'version: 1.0'],
  });
  lines('the description', (line) => ({ [PATH]: page(`name: notes\n${line}`) }), {
    flagged: ['description: ""', ['license: MIT', '---'], 'description: "Drafts', 'description: Does: a thing'],
    accepted: [
      `description: ${'a'.repeat(1024)}`,
      `description: ${'😀'.repeat(600)}`,
      'description: "Drafts --- notes"',
    ],
  });
  flags('no header', { [PATH]: '# Notes\n' }, '#');
  flags('an unclosed header', { [PATH]: `---\nname: notes\n${DESCRIPTION}\n` }, '---');
  accepts('CRLF and no body', { [PATH]: `---\r\nname: notes\r\n${DESCRIPTION}\r\n---\r\n` });
});

describe('the skills of other runtimes', () => {
  const VARIANTS = {
    'no header': '# Notes\n',
    'a blank line': `\n${NOTES}`,
    'a byte-order mark': `\uFEFF${NOTES}`,
    CRLF: NOTES.replaceAll('\n', '\r\n'),
    'no name': page(DESCRIPTION),
    'no description': page('name: notes'),
    'a list': page('name: notes\ndescription: [a, b]'),
    'a colon': page('name: notes\ndescription: Does: notes'),
    'an open quote': page('name: notes\ndescription: "Drafts'),
    'a repeated key': page(`name: notes\n${DESCRIPTION}\n${DESCRIPTION}`),
    'two hints': page(`name: notes\n${DESCRIPTION}\nargument-hint: [a] [b]`),
    'a long name': page(`name: ${'a'.repeat(65)}\n${DESCRIPTION}`),
    'a long description': page(`name: notes\ndescription: ${'a'.repeat(1100)}`),
  };
  for (const [folder, refused] of Object.entries({
    '.codex': 'no header,a blank line,a byte-order mark,no description,a list,an open quote,a repeated key,a long name',
    '.gemini': 'no header,a blank line,no name,no description',
    '.github':
      'no header,a blank line,a list,a colon,an open quote,a repeated key,two hints,a long name,a long description',
    '.opencode': 'no header,a blank line,no name,no description,a list,an open quote,a repeated key,two hints',
  })) {
    for (const [about, text] of Object.entries(VARIANTS))
      (refused.split(',').includes(about) ? flags : tolerates)(`${about} in ${folder}`, {
        [`${folder}/skills/notes/SKILL.md`]: text,
      });
    for (const path of ['notes/skill.md', 'notes.md'])
      flags(`${folder}/skills/${path}`, { [`${folder}/skills/${path}`]: NOTES }, '---');
    const manual = {
      [`${folder}/skills/notes/SKILL.md`]: page(`name: notes\n${DESCRIPTION}\ndisable-model-invocation: true`),
    };
    if (folder === '.github') accepts('a manual skill in .github', manual);
    else flags(`a manual skill in ${folder}`, manual, 'disable');
    (folder === '.gemini' ? flags : accepts)(`a deeper skill in ${folder}`, {
      [`${folder}/skills/team/notes/SKILL.md`]: NOTES,
    });
    if (folder !== '.github')
      accepts(`a colon in ${folder}`, { [`${folder}/skills/notes/SKILL.md`]: VARIANTS['a colon'] });
  }
});

describe('Codex', () => {
  const ROLE = 'name = "review"\ndescription = "Reviews."\ndeveloper_instructions = "Review."\n';
  lines('the role key', (line) => ({ '.codex/agents/review.toml': `${ROLE}${line}\n` }), {
    flagged: ['color = "red"', 'model = "sonnet"', 'sandbox_mode = "read-only"', 'web_search = "disabled"'],
    accepted: ['model_reasoning_effort = "high"', 'nickname_candidates = ["Ada"]', '[features]\nshell_tool = false'],
  });
  flags('a role without instructions', { '.codex/agents/review.toml': ROLE.replace(/dev.*\n/, '') }, 'name');
  flags('a role in Markdown', { '.codex/agents/review.md': NOTES }, '---');
  flags('a project prompt', { '.codex/prompts/fix.md': NOTES }, '---');
  flags('prose among rules', { '.codex/rules/style.md': page('paths: src/**') }, '---');
  lines('the setting', (line) => ({ '.codex/config.toml': `${line}\n` }), {
    flagged: [
      'approval_policy = "untrusted"',
      'sandbox_mode = "readonly"',
      '[mcp_servers.a]\ncommand = "x"\nenv = { A = "${A}" }',
      '[mcp_servers.a]\nurl = "https://a.test"\nheaders = { A = "b" }',
      '[mcpServers.a]',
    ],
    accepted: [
      'approval_policy = "on-request"',
      'project_doc_fallback_filenames = ["CLAUDE.md"]',
      '[mcp_servers.a]\ncommand = "x"\nenv_vars = ["A"]',
    ],
  });
  lines('the rule', (line) => ({ '.codex/rules/team.rules': `# Team\n${line}\n` }), {
    flagged: [
      'prefix_rule(pattern=["npm test"], decision="forbidden")',
      'prefix_rule(pattern=["npm", "test*"], decision="prompt")',
    ],
    accepted: ['prefix_rule(pattern=["git", ["push", "pull"]], decision="forbidden", justification="why")'],
  });
  const hook = (event, handler) => ({ '.codex/hooks.json': json({ hooks: { [event]: [{ hooks: [handler] }] } }) });
  flags('an unknown event', hook('Notification', { type: 'command', command: 'date' }), 'Notif');
  flags('an HTTP handler', hook('Stop', { type: 'http', url: 'https://a.test' }), '"http"');
  flags('a prompt handler', hook('Stop', { type: 'prompt', prompt: 'Check.' }), '"type"');
  flags("Claude Code's variable", hook('Stop', { type: 'command', command: '"$CLAUDE_PROJECT_DIR/a"' }), 'CLAUDE');
  flags('an import', { 'AGENTS.md': '# A\n\n@docs/a.md\n', 'docs/a.md': 'A\n', '.codex/config.toml': '' }, '@');
  flags('instructions over the budget', { 'AGENTS.md': 'Use tabs.\n'.repeat(4000), '.codex/config.toml': '' });
});

describe('Gemini CLI', () => {
  const AGENT = '.gemini/agents/review.md';
  lines('the agent key', (line) => ({ [AGENT]: page(`name: review\ndescription: Reviews.\n${line}`) }), {
    flagged: ['tools: read_file, glob', 'tools: [mcp__a__b]', 'model: sonnet', 'mcpServers: {}'],
    accepted: ['tools: [read_file, "mcp_*"]', 'max_turns: 5\ntimeout_mins: 2\ntemperature: 0.2\nkind: local'],
  });
  flags('a capital', { [AGENT]: page('name: Review\ndescription: Reviews.') }, 'name');
  flags('a colon', { [AGENT]: page('name: review\ndescription: Does: reviews') }, 'Does');
  flags('a template', { [AGENT]: page('name: review\ndescription: Reviews.', 'Use ${HOME}.') }, 'Use');
  flags('a nested agent', { '.gemini/agents/a/review.md': page('name: review\ndescription: Reviews.') }, '---');
  lines('the command', (line) => ({ '.gemini/commands/fix.toml': `${line}\n` }), {
    flagged: ['description = "Fix"', 'prompt = "Fix $1"'],
    accepted: ['prompt = "Fix {{args}} in !{git diff}"'],
  });
  accepts('a text beside a command', {
    '.gemini/commands/style.md': 'Be brief.\n',
    '.gemini/commands/fix.toml': 'prompt = "Fix."\n',
  });
  flags('a command in Markdown', { '.gemini/commands/fix.md': 'Fix it.\n' }, 'Fix');
  const hook = (matcher, rest = '') =>
    `"hooks": { "BeforeTool": [{ "matcher": "${matcher}", "hooks": [{ "type": "command", "command": "date"${rest} }] }] }`;
  lines('the setting', (line) => ({ '.gemini/settings.json': `{\n  ${line}\n}\n` }), {
    flagged: [
      hook('Bash'),
      hook('run_shell_command', ', "timeout": 30'),
      '"permissions": { "deny": ["Bash"] }',
      '"tools": { "allowed": ["write_file(src/**)"] }',
      '"tools": { "allowed": ["run_shell_command(git status)"] }',
      '"tools": { "exclude": ["run_shell_command(rm)"] }',
      '"general": { "defaultApprovalMode": "yolo" }',
    ],
    accepted: [
      hook('run_shell_command', ', "timeout": 30000'),
      '"context": { "fileName": ["AGENTS.md"] }',
      '"mcpServers": { "a": { "type": "stdio", "command": "x", "env": { "A": "$A" } } }',
    ],
  });
  const POLICY = '[[rule]]\ntoolName = "run_shell_command"\ndecision = "deny"\n';
  const listed = { '.gemini/settings.json': json({ policyPaths: ['.gemini/policies'] }) };
  flags('a policy that is not listed', { '.gemini/policies/a.toml': `${POLICY}priority = 900\n` }, '[[');
  flags('a policy without a priority', { '.gemini/policies/a.toml': POLICY, ...listed }, '[[');
  accepts('a listed policy', { '.gemini/policies/a.toml': `${POLICY}priority = 900\n`, ...listed });
  flags('a package taken for an import', { 'GEMINI.md': '# A\n\nUse @types/node here.\n' }, '@');
});

describe('Copilot and Cursor', () => {
  const AGENT = '.github/agents/review.agent.md';
  lines('the agent key', (line) => ({ [AGENT]: page(`description: Reviews.\n${line}`) }), {
    flagged: [
      'permissionMode: plan',
      'tools: Bash(git *)',
      'tools: [mcp__a__b]',
      'model: sonnet',
      'maxTurns: 3',
      'mcpServers: {}',
    ],
    accepted: ['tools: [read, search, "a/*"]', 'target: vscode', 'user-invocable: false'],
  });
  flags('an agent without a description', { [AGENT]: page('name: review') }, '---');
  flags('a colon', { [AGENT]: page('description: Does: reviews') }, 'Does');
  flags('plain Markdown among instructions', { '.github/instructions/a.md': page('applyTo: "**"') }, '---');
  tolerates('instructions without applyTo', { '.github/instructions/a.instructions.md': '# A\n' });
  lines('the scope', (line) => ({ '.github/instructions/a.instructions.md': page(line), 'a.py': '' }), {
    flagged: ['globs: "*.py"'],
    accepted: ['paths: "*.py"', 'applyTo: "**/*.{py,pyi}"'],
    tolerated: ['applyTo: **/*.py', 'applyTo: ["*.py"]'],
  });
  flags(
    'rules in the settings',
    { '.github/copilot/settings.json': json({ permissions: { deny: ['shell(rm)'] } }) },
    'permissions',
  );
  flags(
    "Claude Code's key in VS Code",
    { '.vscode/mcp.json': json({ mcpServers: { a: { command: 'x' } } }), '.github/copilot-instructions.md': 'Go.\n' },
    'mcpServers',
  );
  flags('a Cursor rule as .md', { '.cursor/rules/a.md': page('alwaysApply: true') }, '---');
  lines('the Cursor rule', (line) => ({ '.cursor/rules/a.mdc': page(line), 'api/a.go': '' }), {
    flagged: ['paths: api/**'],
    accepted: ['globs: **/*.go, cmd/**', 'description:\nglobs:\nalwaysApply: true'],
  });
  flags(
    "a Cursor agent's tools",
    { '.cursor/agents/a.md': page('name: a\ndescription: Reviews.\ntools: Read') },
    'tools',
  );
  flags(
    "Claude Code's tool in Cursor",
    { '.cursor/cli.json': json({ permissions: { allow: [], deny: ['Bash(rm)'] } }) },
    'Bash',
  );
  flags(
    'a bare variable in Cursor',
    { '.cursor/mcp.json': json({ mcpServers: { a: { command: 'x', env: { A: '${A}' } } } }) },
    '${',
  );
});

describe('OpenCode', () => {
  lines(
    'the agent key',
    (line) => ({ '.opencode/agents/review.md': page(`description: Reviews.\nmode: subagent\n${line}`) }),
    {
      flagged: [
        'model: sonnet',
        'disallowedTools: Bash',
        'tools:\n  Bash: false',
        'tools: [read]',
        'argument-hint: [a] [b]',
        'tools: { read: true }',
      ],
      accepted: [
        'color: "#ff0000"',
        'color: accent',
        'model: anthropic/claude-sonnet-4-5',
        'permission:\n  "*": deny\n  read: allow',
      ],
    },
  );
  lines('the setting', (line) => ({ 'opencode.json': `{\n  ${line}\n}\n` }), {
    flagged: [
      '"permissions": { "deny": ["Bash"] }',
      '"hooks": {}',
      '"mcpServers": {}',
      '"permission": { "webfetch": { "*": "deny" } }',
      '"permission": { "read": { "./x.md": "deny" } }',
      '"permission": { "bash": "forbid" }',
      '"mcp": { "a": { "type": "stdio", "command": "x" } }',
      '"mcp": { "a": { "type": "local", "command": ["x"], "args": ["y"] } }',
      '"mcp": { "a": { "type": "local", "command": ["x"], "env": { "A": "b" } } }',
      '"mcp": { "a": { "type": "local", "command": ["x"], "environment": { "A": "${A}" } } }',
    ],
    accepted: [
      '"permission": { "bash": { "*": "ask", "git *": "allow", "git push *": "deny" } }',
      '"mcp": { "a": { "type": "local", "command": ["x"], "environment": { "A": "{env:A}" } } }',
    ],
  });
  flags('argument zero', { '.opencode/commands/fix.md': 'Fix $0.\n' }, '$0');
  flags('two hints in a command', { '.opencode/commands/fix.md': page('argument-hint: [a] [b]') }, 'argument');
  accepts('argument one', { '.opencode/commands/fix.md': 'Fix $1 and $2.\n' });
});
