import { describe, expect, it } from 'vitest';
import { check } from '../../support/project';
import { convert, convertAway, markdown, places, setupOf } from '../convert/support';
import { ADAPTER, agent, DIRS, edited, skill, team, without } from './sample';

describe('from OpenTeam', () => {
  it('makes subagents that keep their skills, and one copy of a skill that they share', () => {
    const { files, losses } = convertAway(team(), 'claude-code');
    expect(Object.keys(files).sort()).toEqual([
      '.claude/agents/editor.md',
      '.claude/agents/writer.md',
      '.claude/skills/proofread/SKILL.md',
    ]);
    expect(files['.claude/agents/editor.md']).toBe(
      '---\nname: editor\ndescription: Does the editor work.\nskills:\n  - proofread\n---\nYou are the editor.\n',
    );
    expect(losses.map(({ message }) => message)).toContain('Claude Code has no counterpart of the team "docs".');
  });

  it('keeps different skills of one name apart', () => {
    const files = {
      ...team(),
      'agents/writer/.agents/skills/proofread/SKILL.md': skill('proofread', 'Read it aloud.'),
    };
    expect(setupOf(files, 'openteam').subagents.map(({ skills }) => skills.value)).toEqual([
      ['proofread'],
      ['writer-proofread'],
    ]);
  });

  it('reports an external skill, and fetches nothing', () => {
    const refs = '    refs:\n      - name: tone\n        source: { type: github, repo: a/b, ref: v1 }\n';
    const result = convertAway(agent('editor', '', ADAPTER + DIRS + refs), 'claude-code');
    expect(places(result)).toEqual(['dropped agent.yaml:3', 'dropped agent.yaml:18']);
    expect(result.files['CLAUDE.md']).toBe('You are the editor.\n');
  });

  it('reads the older layout', () => {
    const items =
      '  skills:\n    dir: s\n    items:\n      - { id: tone, file: s/t.md, description: Keeps the tone. }\n';
    const files = {
      ...without(agent('editor', '', items), '.agents/skills/proofread/SKILL.md'),
      's/t.md': 'Be warm.\n',
    };
    expect(convertAway(files, 'claude-code').files['.claude/skills/tone/SKILL.md']).toBe(
      '---\nname: tone\ndescription: Keeps the tone.\n---\nBe warm.\n',
    );
  });

  it('brings the packages of a team that is named by its file', () => {
    expect(Object.keys(convertAway(team(), 'claude-code', { path: 'team.yaml' }).files)).toContain(
      '.claude/agents/writer.md',
    );
  });

  it('keeps channels on the way to another team', () => {
    const files = edited(team(), 'team.yaml', 'role: member', 'role: lead');
    expect(convertAway(files, 'openteam', { from: 'openteam' }).files['team.yaml']).toBe(files['team.yaml']);
  });

  it('writes nothing for a package that Claude Code reads as it is', () => {
    expect(convert(agent('editor'), 'claude-code').written).toEqual([]);
  });
});

describe('to OpenTeam', () => {
  const project = {
    'CLAUDE.md': 'Use tabs.\n',
    '.claude/agents/helper.md': markdown('name: helper\ndescription: Helps.\nskills: [tone]'),
    '.claude/agents/reader.md': markdown('name: reader\ndescription: Reads.\ntools: Read'),
    '.claude/skills/tone/SKILL.md': skill('tone'),
    '.claude/skills/ship/SKILL.md': skill('ship'),
  };

  it('makes a team with no finding, each skill in the package that is bound to it', () => {
    const { files } = convertAway(project, 'openteam');
    expect(
      Object.keys(files)
        .filter((path) => path.endsWith('/SKILL.md'))
        .sort(),
    ).toEqual(['agents/helper/.agents/skills/tone/SKILL.md', 'agents/project/.agents/skills/ship/SKILL.md']);
    expect(files['agents/project/AGENTS.md']).toBe('Use tabs.\n');
    expect(check(files)).toEqual([]);
  });

  it('withholds a subagent with a tool limit until that is accepted', () => {
    const held = convertAway(project, 'openteam');
    expect(places(held)).toContain('withheld .claude/agents/reader.md:4');
    expect(held.files['team.yaml']).not.toContain('reader');
    const { files } = convertAway(project, 'openteam', { accepted: ['reader'] });
    expect(files['team.yaml']).toContain('ref: agent:reader');
    expect(check(files)).toEqual([]);
  });

  it('makes one package of a project without subagents', () => {
    const { files } = convertAway({ 'CLAUDE.md': 'Use tabs.\n' }, 'openteam');
    expect(Object.keys(files).sort()).toEqual([
      '.agents/skills/.gitkeep',
      '.claude/skills',
      'AGENTS.md',
      'CLAUDE.md',
      'agent.yaml',
    ]);
    expect(check(files)).toEqual([]);
  });
});
