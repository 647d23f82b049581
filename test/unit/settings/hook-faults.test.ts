import { describe } from 'vitest';
import { accepts, flags, json, lines } from '../../support/verdicts';

const SETTINGS = '.claude/settings.json';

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
