import { describe } from 'vitest';
import { accepts, flags, json, lines, tolerates } from './support';

const SETTINGS = '.claude/settings.json';

describe('settings', () => {
  lines('the setting', (line) => ({ [SETTINGS]: `{\n  ${line}\n}\n` }), {
    flagged: [
      '"model": null',
      '"defaultMode": "plan"',
      '"allow": ["Read"]',
      '"statusLine": { "command": "date" }',
      '"PreToolUse": []',
      '"hooks": [{ "event": "Stop" }]',
      '"env": ["A=1"]',
      '"effortLevel": "extreme"',
      '"autoUpdatesChannel": "beta"',
      '"model": "opus",\n  "model": "sonnet"',
      '"env": { "PATH": "$PATH:./bin" }',
      '"allowManagedHooksOnly": true',
      '"ignorePatterns": [".env"]',
      '"permissions": []',
      '"Permissions": {}',
      '"env": { "A": null }',
    ],
    accepted: [
      '"$schema": "https://a.test/s.json"',
      '"attribution": false',
      '"attribution": { "commit": "", "pr": "" }',
      '"statusLine": { "type": "command", "command": "date" }',
      '"enabledPlugins": { "lint@team": true }',
      '"cleanupPeriodDays": 30',
      '"disableAllHooks": true',
      '"sandbox": { "enabled": true }',
      '"outputStyle": "Explanatory"',
      '"fallbackModel": ["sonnet"]',
      '"skillOverrides": { "x": "off" }',
      '"language": "german"',
      '"model": "opusplan"',
      '"disabledMcpjsonServers": "docs"',
    ],
    tolerated: [
      '"theme": 3',
      '"effortLevel": "extreme"',
      '"team": "web"',
      '"env": { "A": true }',
      '"editorMode": "nano"',
    ],
  });
  lines('the permission key', (line) => ({ [SETTINGS]: `{\n  "permissions": {\n    ${line}\n  }\n}\n` }), {
    flagged: [
      '"disableBypassPermissionsMode": true',
      '"additionalDirectories": [3]',
      '"defaultMode": "auto"',
      '"defaultMode": "yolo"',
      '"denied": ["Read(.env)"]',
      '"additionalDirectories": ["../libs/*"]',
      '"additionalDirectories": ["$HOME/lib"]',
      '"deny": ["Read(a)"],\n    "deny": ["Read(b)"]',
      '"allow": null',
      '"blocked": ["Bash"]',
    ],
    accepted: [
      '"disableBypassPermissionsMode": "disable"',
      '"defaultMode": "acceptEdits"',
      '"defaultMode": "plan"',
      '"blockReadsOutsideWorkingDirectories": true',
    ],
  });
  flags('a list as the root', { [SETTINGS]: '[]\n' }, '[');
  flags(
    'bypass in the local file',
    { '.claude/settings.local.json': json({ permissions: { defaultMode: 'bypassPermissions' } }) },
    'bypass',
  );
  tolerates('an empty file', { [SETTINGS]: '' });
});

describe('permission rules', () => {
  const inList = (list) => (rule) => ({ [SETTINGS]: json({ permissions: { [list]: [rule] } }) });
  const onItsLine = (rules) => rules.map((rule) => [rule, JSON.stringify(rule)]);
  lines('in allow', inList('allow'), {
    flagged: onItsLine([
      'Bash(make)*',
      'Bash(make) ',
      ' Bash(make)',
      'Bash(x\\)',
      'Bash()',
      'Bash(:*)',
      'Bash:*',
      '*',
      'BASH(make)',
      'Bash(a), Bash(b)',
      'WebSearch(*news)',
      'MultiEdit',
      'Bash(python scripts/*:*)',
      'Bash(*:*)',
      'Bash(python scripts/:*)',
      'Bash(pnpm list | pytest)',
      'Bash(yarn {build,test})',
      'Bash(pytest .*)',
      'MultiEdit(src/**)',
      'NotebookEdit(nb/**)',
      'Read(../shared/**)',
      'Edit(.)',
      'Edit(./)',
      'WebFetch(domain:a.test/x)',
      'WebFetch(domain:.a.test)',
      'WebFetch(domain: a.test)',
      'WebFetch(domain:https://a.test)',
      'mcp__docs__.*',
      'mcp__docs__',
      'mcp__docs:*',
      'mcp__my.docs__query',
      'Skill(deploy*)',
      'Skill(deploy prod)',
      'Bash(done)',
      'Web*',
      'Edit(/Users/me/app/**)',
      '',
      'Edit(.claude/**)',
      'Edit(/.git/hooks/*)',
      'Edit(.mcp.json)',
    ]),
    accepted: [
      'Bash(yarn build && yarn test:*)',
      'Bash(npm run test:* --silent)',
      'Edit(.claude/worktrees/**)',
      'Edit(.github/**)',
      'Edit(~/.claude/plans/**)',
      'Bash(npm run test*)',
      'Bash(git * main)',
      'Bash(NODE_ENV=test npm test)',
      'Bash(./scripts/test.sh:*)',
      'Bash(go test ./...)',
      'Bash(npm run test:unit)',
      'Bash(npm run test:unit:*)',
      'Edit(src/**/*.ts)',
      'Edit(/docs/**)',
      'Read(~/notes/**)',
      'Read(//tmp/**)',
      'WebFetch(domain:*.a.test)',
      'WebSearch',
      'mcp__docs__get_*',
      'mcp__my-db__query',
      'Skill(deploy *)',
      'Skill(deploy:*)',
      'Skill(kit:deploy)',
      'Edit(app/(auth)/**)',
      'Read',
      'Grep',
      'Glob',
      'TodoWrite',
      'Edit',
      'Write',
    ],
    tolerated: [
      'LS',
      'SlashCommand(/x)',
      'Glob(src/**)',
      'Bash',
      'Bash(*)',
      'WebFetch(domain:*)',
      'Agent(Explore)',
      'KillShell',
      'FutureTool',
      'Bash(npm*)',
      'Bash(sudo docker:*)',
      'Read(*)',
    ],
  });
  lines('in deny', inList('deny'), {
    flagged: onItsLine([
      'Bash:*',
      'Bash(command:rm*)',
      'Grep(secrets/**)',
      'Read(../secrets/**)',
      'Read("my docs/**")',
      'Read(app/[id]/page.tsx)',
      'Agent(review*)',
      'Agent(explore)',
      'Bash(rm -rf build/*:*)',
      'Bash(make && *)',
      'read(.env)',
      'Read( .env )',
      'WebFetch(evil.test)',
      'Bash(git:* --hard)',
      'Read(!.env.example)',
      'Read(C:\\secrets\\**)',
      'Delete(src/**)',
      'Read(/etc/passwd)',
      'Read(.env, .env.local)',
    ]),
    accepted: [
      'Web*',
      'Agent(model:opus)',
      'Bash(run_in_background:true)',
      'mcp__gh__get_issue(repo:x*)',
      'Agent(Explore)',
      'Read(./.env)',
      'Read(./.env.*)',
      'Read(//**/*.pem)',
      'Read(secrets/)',
      'Read(data[0-9].csv)',
      'Read(app/\\[id\\]/**)',
      'Read(my docs/**)',
      'Bash(rm -rf *)',
      'Bash(*--no-verify*)',
      'Bash(sudo:*)',
      'Edit(*.lock)',
      'WebFetch',
      'Skill(/deploy)',
      'Read(/secrets/**)',
    ],
  });
  lines('in ask', inList('ask'), {
    flagged: onItsLine(['Skill(deploy)', 'Write(src/**)']),
    accepted: ['Agent', 'Bash(git push:*)', 'mcp__*', 'Edit(src/db/**)'],
  });
  accepts('a negation', { [SETTINGS]: json({ permissions: { deny: ['Read(.env*)', 'Read(!.env.example)'] } }) });
  flags(
    'a negation under a folder',
    { [SETTINGS]: json({ permissions: { deny: ['Read(secrets/**)', 'Read(!secrets/a.md)'] } }) },
    '!secrets',
  );
  flags(
    'an allow under a denied folder',
    { [SETTINGS]: json({ permissions: { allow: ['Read(secrets/a.md)'], deny: ['Read(secrets/**)'] } }) },
    'a.md',
  );
  flags(
    'an edit under a Read deny',
    { [SETTINGS]: json({ permissions: { allow: ['Edit(secrets/a.md)'], deny: ['Read(secrets/**)'] } }) },
    'a.md',
  );
  flags(
    'an allow under a bare deny',
    { [SETTINGS]: json({ permissions: { allow: ['WebFetch(domain:a.test)'], deny: ['WebFetch'] } }) },
    'a.test',
  );
  flags(
    'an ask under a deny',
    { [SETTINGS]: json({ permissions: { ask: ['Bash(git push origin *)'], deny: ['Bash(git push:*)'] } }) },
    'origin',
  );
});

describe('hooks', () => {
  const script = { '.claude/hooks/check.sh': '#!/bin/sh\nexit 0\n' };
  const hooked = (event, group) => ({
    [SETTINGS]: `{\n  "hooks": {\n    "${event}": [\n      ${group}\n    ]\n  }\n}\n`,
    ...script,
  });
  const ECHO = '"type": "command", "command": "echo ok"';
  const handler = (event) => (keys) => hooked(event, `{ "hooks": [\n{ ${keys} }\n] }`);
  const matcher = (event) => (text) => hooked(event, `{\n"matcher": ${text},\n"hooks": [{ ${ECHO} }] }`);
  const run = (command) => `"type": "command", "command": ${JSON.stringify(command)}`;
  lines('the handler', handler('PreToolUse'), {
    flagged: [
      '"type": "command"',
      `${ECHO}, "timeout": 0`,
      '"type": "http", "url": "not a url"',
      '"type": "http"',
      '"type": "prompt"',
      '"type": "mcp_tool", "server": "a"',
      `${ECHO}, "shell": "zsh"`,
      `${ECHO}, "if": "mcp__docs"`,
      `${ECHO}, "if": "mcp__docs__*"`,
      `${ECHO}, "if": "bash(git *)"`,
      run('.claude/hooks/check.sh'),
      run('sh ./.claude/hooks/check.sh'),
      run('sh "$CLAUDE_PROJECT_DIR/gone.sh"'),
      run('prettier --write "$CLAUDE_FILE_PATHS"'),
      run('echo "$CLAUDE_SESSION_ID"'),
      run('echo "$TOOL_INPUT"'),
      run('echo A=1 >> "$CLAUDE_ENV_FILE"'),
      `${run('$CLAUDE_PROJECT_DIR/.claude/hooks/check.sh')}, "args": []`,
      `${run('npx prettier')}, "args": ["--check"]`,
      '"type": "http", "url": "https://a.test", "headers": { "A": "Bearer $TOKEN" }',
      `${ECHO}, "matcher": "Bash"`,
    ],
    accepted: [
      `${ECHO}, "timeout": 0.5`,
      `${ECHO}, "timeout": 600`,
      `${ECHO}, "statusMessage": "Checking", "onFailure": "block"`,
      '"type": "agent", "prompt": "Check $ARGUMENTS"',
      '"type": "mcp_tool", "server": "a", "tool": "b"',
      '"type": "http", "url": "https://a.test", "headers": { "A": "Bearer $TOKEN" }, "allowedEnvVars": ["TOKEN"]',
      run('"${CLAUDE_PROJECT_DIR}/.claude/hooks/check.sh"'),
      run('echo "$CLAUDE_CODE_SESSION_ID $HOME"'),
      run('npm run lint'),
      run("jq -r '.tool_input.file_path' | xargs npx prettier --check"),
    ],
  });
  lines('the Stop handler', handler('Stop'), {
    flagged: [`${ECHO}, "if": "Bash(git *)"`],
    accepted: [`${ECHO}, "async": true`],
  });
  lines('the matcher', matcher('PreToolUse'), {
    flagged: ['"Edit Write"', '"Edit|write"', '"Wirte"', '"Edit(*.ts)"', '3', '"startup"'],
    accepted: [
      '""',
      '"Edit|Write"',
      '"Edit | Write"',
      '".*"',
      '"Notebook.*"',
      '"mcp__docs__query"',
      '"mcp__.*__write.*"',
    ],
    tolerated: ['"Task"', '"Bash:*"', '"Edit|MultiEdit|Write"'],
  });
  accepts('a retired tool among live ones', matcher('PostToolUse')('"Edit|MultiEdit|Write"'));
  lines('the start matcher', matcher('SessionStart'), { flagged: ['"Startup"'], accepted: ['"resume|clear|compact"'] });
  flags('a handler without a group', hooked('PreToolUse', `{ "matcher": "Bash", ${ECHO} }`), 'matcher');
  flags('a command as text', hooked('Stop', '"echo ok"'), 'echo');
  flags('an unknown event', hooked('PreCommit', `{ "hooks": [{ ${ECHO} }] }`), 'PreCommit');
  flags(
    'an if for another tool',
    hooked('PreToolUse', `{ "matcher": "Write", "hooks": [\n{ ${ECHO}, "if": "Edit(*.ts)" }] }`),
    '"if"',
  );
  flags(
    'a missing status line script',
    { [SETTINGS]: json({ statusLine: { type: 'command', command: '"$CLAUDE_PROJECT_DIR/.claude/gone.sh"' } }) },
    'gone',
  );
});

describe('MCP servers', () => {
  lines('the server', (line) => ({ '.mcp.json': `{\n  "mcpServers": {\n    ${line}\n  }\n}\n` }), {
    flagged: [
      '"a": { "command": "x", "args": [3] }',
      '"a": { "command": "x", "env": { "PORT": 3 } }',
      '"workspace": { "command": "x" }',
      '"a": { "type": "http" }',
      '"a": { "args": ["x"] }',
      '"a": { "command": ["npx", "x"] }',
      '"a": { "command": "x", "args": "-y" }',
      '"a": { "command": "~/bin/x" }',
      '"a": { "command": "x", "args": ["${A-b}"] }',
      '"a": { "command": "x", "env": { "A": "${input:a}" } }',
      '"a": { "command": "x", "args": ["${workspaceFolder}"] }',
      '"a": { "command": "node", "args": ["${CLAUDE_PROJECT_DIR}/a.js"] }',
      '"a": { "type": "http", "url": "https://a.test", "headers": { "A": "Bearer $TOKEN" } }',
      '"a": { "command": "x" },',
    ],
    accepted: [
      '"a": { "type": "streamable-http", "url": "https://a.test" }',
      '"a": { "type": "http", "url": "${URL:-https://a.test}/mcp" }',
      '"a": { "type": "stdio", "command": "${BIN}", "env": { "A": "${A:-}" } }',
      '"a": { "type": "ws", "url": "wss://a.test" }',
      '"a": { "command": "sh", "args": ["-c", "x $HOME"] }',
      '"a": { "command": "/Applications/My App/bin/x" }',
    ],
    tolerated: ['"a": { "type": "sse", "url": "https://a.test" }', '"a": { "command": "x", "description": "A" }'],
  });
  const servers = { a: { command: 'x' } };
  flags('servers as the top key', { '.mcp.json': json({ servers }) }, 'servers');
  flags('a bare map', { '.mcp.json': json(servers) }, '"a"');
  for (const path of ['.claude/.mcp.json', '.claude/mcp.json'])
    flags(path, { [path]: json({ mcpServers: servers }) }, '{');
  tolerates('a byte-order mark', { '.mcp.json': `\uFEFF${json({ mcpServers: servers })}` });
});
