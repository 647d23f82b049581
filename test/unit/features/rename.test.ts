import { describe, expect, it } from 'vitest';
import { mergeChanges, moveChange } from '../../../server/src/core/change';
import { repairsForMoves } from '../../../server/src/core/features/move';
import { namedAt, referencesAt } from '../../../server/src/core/features/navigation';
import { rename } from '../../../server/src/core/features/rename';
import { WORKSPACE } from '../../editor/workspace.mjs';
import { absolute, applied, check, projectOf, withCursor } from '../../support/project';

const TEAM = Object.fromEntries(Object.entries(WORKSPACE).filter(([path]) => path.startsWith('team/')));
const marked = (files, path, text) => ({ ...files, [path]: files[path].replace(text, `${text}‸`) });
const unmarked = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replace('‸', '')]));
const everywhere = (files, from, to) => JSON.parse(JSON.stringify(files).replaceAll(from, to));

function renaming(files, name) {
  const { project, path, offset } = withCursor(files);
  return rename(project, namedAt(project, path, offset, true), name);
}

const renamed = (files, name) => applied(unmarked(files), renaming(files, name).change);

function moved(files, from, to) {
  const repairs = repairsForMoves(projectOf(files), [{ from: absolute(from), to: absolute(to) }]);
  return applied(files, mergeChanges(repairs, moveChange(absolute(from), absolute(to))));
}

const SETUP = {
  '.claude/skills/draft-notes/SKILL.md':
    '---\nname: draft-notes\ndescription: Drafts.\n---\n\nSee [the guide](guide.md).\n',
  '.claude/skills/draft-notes/guide.md': 'Guide\n',
  '.claude/commands/ship.md': '---\ndescription: Ships.\ncontext: fork\nagent: reviewer\n---\n\nShip.\n',
  '.claude/agents/reviewer.md': '---\nname: reviewer\ndescription: Reviews.\nskills: [draft-notes]\n---\n\nReview.\n',
  '.claude/settings.json':
    '{ "permissions": { "allow": ["Skill(draft-notes)", "Skill(ship)", "mcp__tracker__get"], "deny": ["Agent(reviewer)"] } }\n',
  '.mcp.json': '{ "mcpServers": { "tracker": { "command": "serve" } } }\n',
  'CLAUDE.md': 'Read @.claude/skills/draft-notes/guide.md first.\n',
};

describe('rename', () => {
  it.each([
    ['team/team.yaml', 'agent:writer'],
    ['team/team.yaml', 'name: writer'],
    ['team/agents/writer/agent.yaml', 'name: writer'],
  ])("reaches all of a team's agent from %s, %s", (path, text) => {
    const result = renamed(marked(TEAM, path, text), 'author');
    expect(result).toEqual(everywhere(TEAM, 'writer', 'author'));
    expect(check(result)).toEqual([]);
  });

  it.each([
    ['.claude/skills/draft-notes/SKILL.md', 'name: draft', 'draft-notes'],
    ['.claude/agents/reviewer.md', '[draft', 'draft-notes'],
    ['.claude/agents/reviewer.md', 'name: rev', 'reviewer'],
    ['.claude/settings.json', 'Skill(sh', 'ship'],
    ['.claude/commands/ship.md', '--', 'ship'],
    ['.mcp.json', '"track', 'tracker'],
  ])('changes name, path and references from %s at %s', (path, text, name) => {
    expect(renamed(marked(SETUP, path, text), 'new-name')).toEqual(everywhere(SETUP, name, 'new-name'));
  });

  it('renames a channel and leaves an agent of that name alone', () => {
    const files = { ...TEAM, 'team/team.yaml': TEAM['team/team.yaml'].replace('name: general', 'name: "writer‸"') };
    expect(renamed(files, 'lobby')).toEqual(everywhere(TEAM, 'name: general', 'name: \\"lobby\\"'));
  });

  it.each([
    ['checker', /is taken/],
    ['Writer Two', /not a valid name/],
    ['123', /not a valid name/],
    ['../x', /last part/],
  ])('refuses %s', (name, message) => {
    expect(() => renaming(marked(TEAM, 'team/team.yaml', 'agent:writer'), name)).toThrow(message);
  });

  it('refuses a name that a command has', () => {
    expect(() => renaming(marked(SETUP, '.claude/agents/reviewer.md', '[draft'), 'ship')).toThrow(/is taken/);
  });

  it('offers mentions in prose without making them', () => {
    const files = {
      ...marked(SETUP, '.claude/agents/reviewer.md', 'name: rev'),
      'CLAUDE.md': 'Ask `reviewer`. A reviewer reads.\n',
    };
    const { change, mentions } = renaming(files, 'critic');
    expect(applied(unmarked(files), change)['CLAUDE.md']).toBe(files['CLAUDE.md']);
    expect(applied(files, { edits: mentions, operations: [] })['CLAUDE.md']).toBe('Ask `critic`. A reviewer reads.\n');
  });
});

it('finds the references to a skill', () => {
  const { project, path, offset } = withCursor(marked(SETUP, '.claude/skills/draft-notes/SKILL.md', 'name: d'));
  const files = referencesAt(project, path, offset, false).map((each) => project.display(each.path));
  expect(files.sort()).toEqual(['.claude/agents/reviewer.md', '.claude/settings.json']);
});

describe('a move', () => {
  const files = {
    'CLAUDE.md': 'See @docs/a.md#top and [a](./docs/a.md), not `@docs/a.md`.\n',
    'docs/a.md': '@b.md @../c.md @gone.md\n',
    'docs/b.md': 'B\n',
    'c.md': 'C\n',
  };

  it('repairs imports and links to a file and in it', () => {
    const result = moved(files, 'docs/a.md', 'my notes/a.md');
    expect(result['CLAUDE.md']).toBe('See @my\\ notes/a.md#top and [a](./my%20notes/a.md), not `@docs/a.md`.\n');
    expect(result['my notes/a.md']).toBe('@../docs/b.md @../c.md @gone.md\n');
  });

  it('leaves paths inside a moved folder as they are', () => {
    const result = moved(files, 'docs', 'more/docs');
    expect(result['more/docs/a.md']).toBe('@b.md @../../c.md @gone.md\n');
    expect(result['CLAUDE.md']).toContain('@more/docs/a.md#top');
  });

  it('keeps an import working when the new name starts with an accent', () => {
    expect(moved({ 'CLAUDE.md': '@a.md\n', 'a.md': 'A\n' }, 'a.md', 'état.md')['CLAUDE.md']).toBe('@./état.md\n');
  });
});
