import { expect, it } from 'vitest';
import { listings } from '../../../server/src/core/formats/claude-code/listings';
import { absolute, projectOf } from '../../support/project';
import { AGENT, agent, COMMAND, markdown, SKILL, skill } from './files';

function survey(files, folder = '.') {
  const project = projectOf(files);
  const found = listings(project, absolute(folder));
  const reasons = (list) => Object.fromEntries(list.map(({ path, reason }) => [project.display(path), reason]));
  const lines = found.listings.flatMap(({ entries }) => entries.map(({ text }) => text));
  return {
    lines,
    budget: found.listings[0]?.budget,
    onDemand: reasons(found.onDemand),
    skipped: reasons(found.skipped),
  };
}

it('lists what the model sees', () => {
  const { lines, budget } = survey({
    [SKILL]: skill('name: log\nwhen_to_use: Before a release.'),
    '.claude/skills/ship/SKILL.md': skill('disable-model-invocation: true'),
    '.claude/skills/web/SKILL.md': skill('paths: web/**'),
    '.claude/commands/git/sync.md': '# Sync the branch\n',
    [AGENT]: agent('tools: Read, Grep'),
  });
  expect(lines).toEqual([
    '- git:sync: Sync the branch',
    '- notes (log): Writes notes. - Before a release.',
    '- reviewer: Reviews. (Tools: Read, Grep)',
  ]);
  expect(budget).toBe(24_000);
});

it('follows the settings', () => {
  const settings = {
    skillOverrides: { a: 'off', b: 'name-only' },
    skillListingMaxDescChars: 7,
    model: 'claude-sonnet-4-5',
  };
  const { lines, budget, skipped } = survey({
    '.claude/settings.json': JSON.stringify(settings),
    ...Object.fromEntries(['a', 'b', 'c'].map((name) => [`.claude/skills/${name}/SKILL.md`, skill()])),
  });
  expect([lines, budget, Object.keys(skipped)]).toEqual([['- b', '- c: Writes…'], 2000, ['.claude/skills/a/SKILL.md']]);
});

it('says why a file does not load', () => {
  const { skipped, onDemand } = survey({
    [SKILL]: skill(),
    [COMMAND]: 'Other.',
    '.claude/skills/flat.md': skill(),
    [AGENT]: markdown('name: reviewer'),
    'web/.claude/skills/css/SKILL.md': skill(),
  });
  expect(skipped).toEqual({
    [COMMAND]: `${SKILL} has the same name, and a skill beats a command`,
    '.claude/skills/flat.md': 'a skill is a folder of its own that holds SKILL.md',
    [AGENT]: 'Claude Code drops the subagent: "description" is missing',
  });
  expect(onDemand).toEqual({
    [SKILL]: 'when Claude chooses it or you type /notes',
    'web/.claude/skills/css/SKILL.md': 'listed once Claude reads a file under web/',
  });
});

it('lets the nearer folder win', () => {
  expect(survey({ [SKILL]: skill(), [`web/${SKILL}`]: markdown('description: Web notes.') }, 'web').lines).toEqual([
    '- notes: Web notes.',
  ]);
});

it('loads the output style that the settings choose', () => {
  const project = projectOf({
    '.claude/settings.json': '{ "outputStyle": "teach" }',
    '.claude/output-styles/teach.md': markdown('description: Teaches.', 'Explain each step.'),
    '.claude/output-styles/terse.md': 'Be brief.\n',
  });
  const { loaded, onDemand } = listings(project, absolute('.'));
  expect(loaded).toEqual([
    { path: absolute('.claude/output-styles/teach.md'), text: 'Explain each step.', trigger: 'start' },
  ]);
  expect(onDemand.map(({ path }) => project.display(path))).toEqual(['.claude/output-styles/terse.md']);
});
