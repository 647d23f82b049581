import { describe } from 'vitest';
import { accepts, flags, json, lines, page, TARGETS, tolerates } from '../../support/verdicts';

const DESCRIPTION = 'description: Drafts release notes. Use when preparing a release.';
const SKILL = '.claude/skills/notes/SKILL.md';
const skill = (keys, body) => page(`name: notes\n${DESCRIPTION}${keys ? `\n${keys}` : ''}`, body);
const AGENT = '.claude/agents/reviewer.md';
const agent = (keys, body) => page(`name: reviewer\ndescription: Reviews changes.${keys ? `\n${keys}` : ''}`, body);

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
