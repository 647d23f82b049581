import { json, markdown } from './support';

export const AWKWARD_LINE = `Says "hi": it's --- ''' """ \\d #1 $5.00 技能 🎉`;
export const AWKWARD_BODY = `${AWKWARD_LINE}\n\n---\n\n'''\n"""\n\n\`\`\`sh\necho "$HOME" \\\n\t| cat\n\`\`\`\n\nÜber: [a] & <b>`;

const described = `description: ${JSON.stringify(AWKWARD_LINE).replace('---', '-\\u002d-')}`;
const hook = (matcher, command) => [{ matcher, hooks: [{ type: 'command', command, timeout: 30 }] }];

/** A Claude Code setup with one of everything. */
export const SAMPLE = {
  'CLAUDE.md': `# Shop\n\n${AWKWARD_BODY}\n\n@docs/style.md\n`,
  'docs/style.md': 'Use tabs.\n',
  'api/CLAUDE.md': 'Keep handlers thin.\n',
  'api/main.ts': '',
  '.claude/rules/tests.md': markdown('paths: ["**/*.{ts,tsx}"]', 'Test first.'),
  '.claude/rules/tone.md': 'Be brief.\n',
  '.claude/skills/notes/SKILL.md': markdown(
    `name: notes\n${described}\nlicense: MIT\nmetadata:\n  version: "1.0"`,
    AWKWARD_BODY,
  ),
  '.claude/skills/notes/scripts/run.sh': '#!/bin/sh\n',
  '.claude/skills/deploy/SKILL.md': markdown(
    'description: Deploys.\ndisable-model-invocation: true\nallowed-tools: Bash(make deploy)',
  ),
  '.claude/commands/git/fix.md': markdown(
    'description: Fixes an issue.\nargument-hint: "[issue]"',
    'Fix $0 ($ARGUMENTS) after !`git status`.',
  ),
  '.claude/agents/helper.md': markdown(`name: helper\n${described}\nskills: notes`, AWKWARD_BODY),
  '.claude/agents/reviewer.md': markdown(
    'name: reviewer\ndescription: Reviews.\ntools: Read, Grep, Glob\nmodel: sonnet\nmaxTurns: 5\ncolor: red',
  ),
  '.claude/hooks/guard.sh': '#!/bin/sh\n',
  '.claude/settings.json': json({
    permissions: {
      allow: ['Bash(npm test)', 'Bash(git *)', 'Edit(src/**)', 'WebFetch(domain:docs.example)', 'mcp__db__query'],
      ask: ['Bash(git commit *)'],
      deny: ['Bash(git push *)', 'Read(.env)', 'WebSearch'],
      defaultMode: 'acceptEdits',
    },
    hooks: {
      PreToolUse: hook('Bash', '"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard.sh'),
      SessionStart: hook(undefined, 'echo "it\'s on"'),
    },
  }),
  '.mcp.json': json({
    mcpServers: {
      db: { command: 'node', args: ['db.js'], env: { DB_TOKEN: '${DB_TOKEN}' } },
      docs: { type: 'http', url: 'https://docs.example/mcp', headers: { Authorization: 'Bearer ${DOCS_TOKEN}' } },
    },
  }),
};
