import { describe } from 'vitest';
import { accepts, flags, lines, page, tolerates } from '../../support/verdicts';

const DESCRIPTION = 'description: Drafts release notes. Use when preparing a release.';
const SKILL = '.claude/skills/notes/SKILL.md';
const skill = (keys, body) => page(`name: notes\n${DESCRIPTION}${keys ? `\n${keys}` : ''}`, body);
const AGENT = '.claude/agents/reviewer.md';
const agent = (keys, body) => page(`name: reviewer\ndescription: Reviews changes.${keys ? `\n${keys}` : ''}`, body);

describe('subagents', () => {
  lines('the key', (keys) => ({ [AGENT]: agent(keys), [SKILL]: skill() }), {
    flagged: [
      'tools: []',
      ['tools:\n  read: true', 'tools'],
      'tools: LS',
      'tools: Read, MultiEdit',
      'disallowed-tools: Write',
      'disabled: true',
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

describe('data files among subagents', () => {
  const yaml = 'name: scout\ndescription: Finds files.\n';
  flags('a subagent in YAML', { '.claude/agents/scout.yaml': yaml });
  flags('a subagent in JSON', { '.claude/agents/a.json': '{ "description": "Finds files.", "prompt": "Search." }' });
  flags('a subagent in TOML', { '.claude/agents/a.toml': 'description = "Finds files."\nmodel = "opus"\n' });
  accepts('the source of a subagent', { '.claude/agents/reviewer.yml': `${yaml}tools: Read\n`, [AGENT]: agent() });
  accepts('a list of agents', { '.claude/agents/team.yaml': 'name: Docs\ndescription: The team.\nagents: [scout]\n' });
});
