import { describe } from 'vitest';
import { agentExample, ROOTS_SPEC, SKILL_EXAMPLE } from '../../../server/src/core/formats/openteam/examples';
import { accepts, flags, page, tolerates } from '../../support/verdicts';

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

accepts('caches and shared files in a skill root', {
  ...agentExample(ROOTS_SPEC),
  ...SKILL_EXAMPLE,
  '.agents/skills/_shared/style.md': 'Be brief.\n',
  '.agents/skills/__pycache__/lint.pyc': '',
});
