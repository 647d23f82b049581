import { describe, expect, it } from 'vitest';
import { checkFiles } from '../../../server/src/core/rules/run';
import { absolute, check, fixed, projectOf, quickFixed } from '../../support/project';
import { ADAPTER, agent, DIRS, edited, skill, team, without } from './sample';

const found = (files) => check(files).map(({ file, severity, rule, text }) => `${file} ${severity} ${rule} ${text}`);
const inTeam = (from, to) => edited(team(), 'team.yaml', from, to);
const inAgent = (from, to) => edited(agent('editor'), 'agent.yaml', from, to);

describe('a manifest', () => {
  it('is sound with CRLF and a byte-order mark', () => {
    const files = team();
    files['team.yaml'] = `\uFEFF${files['team.yaml'].replaceAll('\n', '\r\n')}`;
    expect(found(files)).toEqual([]);
  });

  it('is still known when a no-break space spoils its keys', () => {
    expect(found(inAgent(/: /g, ':\u00a0'))).toEqual([expect.stringMatching(/^agent.yaml error /)]);
  });

  it('is known by its kind, whatever its name', () => {
    const files = {
      ...without(team(), 'team.yaml'),
      'squad.yml': inTeam('ref: agent:writer', 'ref: agent:nobody')['team.yaml'],
    };
    expect(found(files)).toEqual(['squad.yml error openteam-unknown-agent agent:nobody']);
  });

  it.each([
    'apiVersion: kagent.dev/v1\nkind: Agent\n',
    'apiVersion: acme.test/v1\nkind: OpenAgent\n',
    '# Not OpenTeam\nname: [\n',
  ])('of another tool is left alone: %j', (text) =>
    expect(projectOf({ 'agent.yaml': text, 'team.yaml': text }).paths()).toEqual([]),
  );
});

it.each([
  ['name: editor', 'name: 123', 'invalid-value 123'],
  ['name: editor', 'name: Editor', 'invalid-value Editor'],
  ['  name: editor', '  id: editor', 'misspelt-key id'],
  ['spec:\n', 'spec:\n  model: opus\n', 'unknown-key model'],
  ['spec:\n', 'spec:\n  notes: Hi.\n', 'openteam-forbidden-notes notes'],
  ['kind: OpenAgent\n', 'kind: OpenAgent\nkind: OpenAgent\n', 'duplicate-key kind'],
  ['file: AGENTS.md', 'file: /AGENTS.md', 'openteam-path-outside /AGENTS.md'],
  ['file: AGENTS.md', 'file: C:AGENTS.md', 'openteam-path-outside C:AGENTS.md'],
  ['      skillsDir: .claude/skills\n', '', 'missing-key claude'],
  [
    '    dirs:',
    '    refs:\n      - name: a\n        source: { type: github, repo: a/b, path: c }\n    dirs:',
    'missing-key source',
  ],
  [
    '    dirs:',
    '    refs:\n      - name: a\n        source: { type: github, repo: a/b, ref: 1234567 }\n    dirs:',
    'invalid-value 1234567',
  ],
])('rejects a package with %j as %j', (from, to, finding) => {
  expect(found(inAgent(from, to))).toEqual([`agent.yaml error ${finding}`]);
});

it.each([
  ['- name: writer', '- id: writer', 'misspelt-key id'],
  ['agents/writer/agent.yaml', 'agents/writer', 'openteam-missing-path agents/writer'],
  ['agents/writer/agent.yaml', 'team.yaml', 'openteam-package-mismatch team.yaml'],
  ['author: agent:editor', 'author: agent:ghost', 'openteam-unknown-agent agent:ghost'],
  ['author: agent:editor', 'author: user:ana', 'invalid-value user:ana'],
])('rejects a team with %j as %j', (from, to, finding) => {
  expect(found(inTeam(from, to))).toEqual([`team.yaml error ${finding}`]);
});

describe('the files of a package', () => {
  it('may not include a notes folder, or a skill folder without SKILL.md', () => {
    const files = {
      ...agent('editor'),
      'notes/a.txt': '',
      '.agents/skills/empty/a.txt': '',
      '.agents/skills/README.md': 'Skills.\n',
    };
    expect(found(files)).toEqual([
      'agent.yaml error openteam-forbidden-notes spec',
      'agent.yaml error openteam-invalid-skill-folder .agents/skills',
    ]);
  });

  it('count a dangling link as missing', () => {
    expect(found({ ...agent('editor'), '.claude/skills': '-> ../skills' })).toContain(
      'agent.yaml error openteam-missing-path .claude/skills',
    );
  });

  it.each(['Use `@AGENTS.md`.\n', '<!-- @AGENTS.md -->\n'])('warn when the import is only in %j', (text) => {
    expect(found({ ...agent('editor'), 'CLAUDE.md': text })).toContain(
      'CLAUDE.md warning openteam-missing-adapter-import @AGENTS.md',
    );
  });
});

describe('fixes', () => {
  it('repair the spelling of references and paths in bulk', () => {
    const files = edited(
      edited(inTeam('ref: agent:writer', 'ref: writer'), 'team.yaml', 'editor/agent.yaml', 'editor/'),
      'team.yaml',
      'agents/writer',
      'agents/../agents/writer',
    );
    expect(fixed(files)).toEqual(team());
  });

  it('turn backslashes into slashes', () => {
    expect(
      quickFixed(inTeam('agents/writer/agent.yaml', 'agents\\writer\\agent.yaml'), 'openteam-missing-path'),
    ).toEqual(team());
  });

  it.each(['CLAUDE.md', '.claude/skills'])('create a missing %s', (path) => {
    expect(quickFixed(without(agent('editor'), path), 'openteam-missing-path')).toEqual(agent('editor'));
  });

  it("give an entry and its references the package's name", () => {
    expect(quickFixed(inTeam(/(?<=name: |agent:)editor/g, 'chief'), 'openteam-package-mismatch')).toEqual(team());
  });
});

describe('the migration from the older layout', () => {
  const items = `  skills:
    dir: .agents/skills
    items:
      # Reviewed in March.
      - id: tone
        file: .agents/skills/house-tone.md
        description: "Keeps the #1 tone."
      - id: links
        file: .agents/skills/links.md # shared with the writer
        description: Checks links.
      - id: plain
        file: .agents/skills/plain.md
`;
  const old = {
    ...without(agent('editor', '', ADAPTER + items), '.agents/skills/proofread/SKILL.md'),
    '.agents/skills/house-tone.md': '# Tone\r\n\r\nSee [links](links.md) and [the rules](../../AGENTS.md).\r\n',
    '.agents/skills/links.md': '---\ndescription: Finds dead links.\n---\n\nOpen each.\n',
    '.agents/skills/plain.md': '# Plain words\n',
  };

  it('loses nothing, and leaves no finding', () => {
    const files = quickFixed(old, 'openteam-old-layout');
    expect(files['agent.yaml'].split(ADAPTER)[1]).toBe(
      '  # Reviewed in March.\n  # shared with the writer\n  # links: Checks links.\n  skills:\n    dirs: [.agents/skills]\n',
    );
    expect(files['.agents/skills/tone/SKILL.md']).toBe(
      '---\r\nname: tone\r\ndescription: "Keeps the #1 tone."\r\n---\r\n\r\n# Tone\r\n\r\nSee [links](../links/SKILL.md) and [the rules](../../../AGENTS.md).\r\n',
    );
    expect(files['.agents/skills/links/SKILL.md']).toBe(
      '---\nname: links\ndescription: Finds dead links.\n---\n\nOpen each.\n',
    );
    expect(files['.agents/skills/plain/SKILL.md']).toContain('description: Plain words\n');
    expect(found(files)).toEqual([]);
  });

  it('is not offered where it would replace a file', () => {
    const findings = check({ ...old, '.agents/skills/tone/SKILL.md': skill('tone') });
    expect(findings.find(({ rule }) => rule === 'openteam-old-layout').fixes).toEqual([]);
  });
});

it('rechecks a team when a package is renamed, and not when its description changes', () => {
  const files = team();
  const project = projectOf(files);
  const [teamPath, path] = [absolute('team.yaml'), 'agents/writer/agent.yaml'];
  const afterEdit = (from, to) => {
    project.setOpenText(absolute(path), files[path].replace(from, to));
    for (const _ of project.settle());
    return project.memo.get(`findings:${teamPath}`, () => 'expired');
  };
  afterEdit('', '');
  project.memo.expire(`findings:${teamPath}`);
  expect(checkFiles(project, [teamPath])).toEqual([]);
  expect(afterEdit('Does', 'Did')).toEqual([]);
  expect(afterEdit('name: writer', 'name: author')).toBe('expired');
});

it('accepts a package without an adapter or skills', () => {
  expect(found(without(agent('editor', '', ''), 'CLAUDE.md', '.claude/skills'))).toEqual([]);
  expect(found(agent('editor', '', DIRS))).toEqual([]);
});
