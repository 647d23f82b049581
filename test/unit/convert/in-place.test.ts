import { describe, expect, it } from 'vitest';
import { portability } from '../../../server/src/core/convert/portability';
import { absolute, projectOf } from '../../support/project';
import { convert, json, markdown, places } from './support';

const SKILL = '.claude/skills/notes/SKILL.md';
const AGENT = '.claude/agents/reviewer.md';
const READER = { [AGENT]: markdown('name: reviewer\ndescription: Reviews.\ntools: Read') };

describe('a file that the target reads where it is', () => {
  it('is left there', () => {
    const result = convert({ [SKILL]: markdown('name: notes\ndescription: Takes notes.') }, 'copilot');
    expect([result.written, result.inPlace.map(({ path }) => path)]).toEqual([[], [absolute(SKILL)]]);
  });

  it('gets a copy, and the reason, if the target refuses it', () => {
    const result = convert({ [SKILL]: markdown('name: notes\ndescription: Use when: asked') }, 'copilot');
    expect(result.files['.github/skills/notes/SKILL.md']).toContain('description: "Use when: asked"');
    expect(result.losses).toMatchObject([
      { file: SKILL, line: 3, message: expect.stringContaining('refuses it as it stands') },
    ]);
  });

  it('stays read-only through a copy that wins over it', () => {
    const result = convert(READER, 'cursor');
    expect(result.files['.cursor/agents/reviewer.md']).toContain('readonly: true');
    expect(places(result)[0]).toBe(`unenforced ${AGENT}:4`);
  });
});

describe('an AGENTS.md that is there', () => {
  it('is a conflict when it was written by hand', () => {
    expect(
      convert({ 'CLAUDE.md': 'Claude.', 'AGENTS.md': 'Mine.' }, 'codex').conflicts.map(({ path }) => path),
    ).toEqual([absolute('AGENTS.md')]);
  });

  it('needs nothing when CLAUDE.md only imports it or links to it', () => {
    expect(convert({ 'CLAUDE.md': '@AGENTS.md\n', 'AGENTS.md': 'Mine.' }, 'codex').written).toEqual([]);
    expect(convert({ 'CLAUDE.md': '-> AGENTS.md', 'AGENTS.md': 'Mine.' }, 'codex').written).toEqual([]);
  });

  it('keeps its text when CLAUDE.md adds to it, and follows later edits', () => {
    const first = convert({ 'CLAUDE.md': '@AGENTS.md\n\nOld.\n', 'AGENTS.md': 'Mine.\n' }, 'codex').files;
    const second = convert({ ...first, 'CLAUDE.md': '@AGENTS.md\n\nNew.\n' }, 'codex').files;
    expect(second['AGENTS.md']).toMatch(/^Mine\.\n\n<!--.*-->\n\nNew\.\n$/);
  });
});

it('runs without asking only the inline commands that the source approves', () => {
  const files = { '.claude/commands/a.md': markdown('allowed-tools: Bash(git log *)', '!`git log -1` !`make deploy`') };
  expect(convert(files, 'markdown-agent').files['flows/a.claude.md']).toContain(
    '!`git log -1` (run `make deploy` and use its output)',
  );
});

describe('portability', () => {
  const states = (files, path) =>
    Object.fromEntries(portability(projectOf(files), absolute(path)).map(({ runtime, state }) => [runtime.id, state]));

  it('tells which runtimes load a skill as it is', () => {
    expect(states({ [SKILL]: markdown('description: Takes notes.') }, SKILL)).toMatchObject({
      codex: 'converts',
      copilot: 'as-is',
      opencode: 'refused',
    });
  });

  it("tells where a subagent's limits do not hold", () => {
    expect(states(READER, AGENT)).toMatchObject({ codex: 'withheld', 'gemini-cli': 'converts', copilot: 'as-is' });
  });

  it('says nothing of other files', () => {
    expect(states({ '.claude/settings.json': json({}) }, '.claude/settings.json')).toEqual({});
  });
});

it("raises OpenClaw's limit when there are more skills than it loads", () => {
  const commands = Object.fromEntries(
    Array.from({ length: 201 }, (_, index) => [`.claude/commands/c${index}.md`, 'Go.']),
  );
  expect(JSON.parse(convert(commands, 'openclaw').files['.openclaw/openclaw.json']).skills.limits).toEqual({
    maxSkillsLoadedPerSource: 1000,
  });
});
