// Sources as their authors write them. Each file's `WORDS` must reach the output, unless the report says that they do not.
import { describe, expect, it } from 'vitest';
import { formats } from '../../../server/src/core/formats';
import { convert, convertAway, json, markdown } from './support';

const skill = markdown('name: notes\ndescription: Drafts notes.', 'WORDS');
const agent = markdown('name: scout\ndescription: Finds files.', 'WORDS');
const manifest = (kind, spec) =>
  `apiVersion: openteamformat.org/v1alpha1\nkind: ${kind}\nmetadata: { name: scout, displayName: Scout, description: Finds files. }\nspec:\n  ${spec}\n`;

const SOURCES = {
  'claude-code': {
    'CLAUDE.md': 'WORDS\n\n@docs/a.md\n',
    'docs/a.md': 'WORDS\n',
    'api/CLAUDE.md': 'WORDS\n',
    '.claude/rules/a.md': markdown('paths: src/**', 'WORDS'),
    '.claude/rules/b.md': 'WORDS\n',
    '.claude/skills/notes/SKILL.md': skill,
    '.claude/skills/notes/more.md': 'WORDS\n',
    '.claude/commands/git/fix.md': 'WORDS\n',
    '.claude/agents/scout.md': agent,
    '.claude/output-styles/terse.md': 'WORDS\n',
  },
  codex: {
    'AGENTS.md': 'WORDS\n',
    'api/AGENTS.override.md': 'WORDS\n',
    '.codex/skills/notes/SKILL.md': skill,
    '.codex/agents/scout.toml': 'name = "scout"\ndescription = "Finds files."\ndeveloper_instructions = "WORDS"\n',
    '.codex/config.toml': '[agents.b]\ndescription = "B."\nconfig_file = "b.toml"\n',
    '.codex/b.toml': 'developer_instructions = "WORDS"\n',
  },
  'gemini-cli': {
    'GEMINI.md': 'WORDS\n\n@docs/a.md\n',
    'docs/a.md': 'WORDS\n',
    'api/GEMINI.md': 'WORDS\n',
    '.gemini/skills/notes/SKILL.md': skill,
    '.gemini/commands/git/fix.toml': 'prompt = "WORDS {{args}}"\n',
    '.gemini/agents/scout.md': agent,
  },
  copilot: {
    '.github/copilot-instructions.md': 'WORDS\n',
    'AGENTS.md': 'WORDS\n',
    '.github/instructions/a.instructions.md': markdown('applyTo: "src/**"', 'WORDS'),
    '.github/skills/notes/SKILL.md': skill,
    '.github/prompts/fix.prompt.md': 'WORDS\n',
    '.github/agents/scout.agent.md': agent,
  },
  cursor: {
    '.cursorrules': 'WORDS\n',
    'AGENTS.md': 'WORDS\n',
    '.cursor/rules/a.mdc': markdown('globs: **/*.go', 'WORDS'),
    '.cursor/rules/b.mdc': markdown('description: Style.', 'WORDS'),
    '.cursor/rules/c.mdc': 'WORDS\n',
    '.cursor/skills/notes/SKILL.md': skill,
    '.cursor/commands/fix.md': 'WORDS\n',
    '.cursor/agents/scout.md': agent,
  },
  opencode: {
    'AGENTS.md': 'WORDS\n',
    'opencode.json': json({
      instructions: ['docs/*.md'],
      agent: { b: { description: 'B.', mode: 'subagent', prompt: '{file:./b.txt}' } },
      command: { c: { template: 'WORDS' } },
    }),
    'b.txt': 'WORDS\n',
    'docs/a.md': 'WORDS\n',
    '.opencode/skill/notes/SKILL.md': skill,
    '.opencode/command/fix.md': 'WORDS\n',
    '.opencode/agent/scout.md': agent,
  },
  openclaw: {
    'AGENTS.md': 'WORDS\n',
    'SOUL.md': 'WORDS\n',
    'IDENTITY.md': '- Name: WORDS\n',
    'USER.md': 'WORDS\n',
    'TOOLS.md': 'WORDS\n',
    'MEMORY.md': 'WORDS\n',
    'HEARTBEAT.md': 'WORDS\n',
    'BOOT.md': 'WORDS\n',
    'knowledge/a.md': 'WORDS\n',
    'skills/notes/SKILL.md': skill,
  },
  openteam: {
    'agent.yaml': manifest(
      'OpenAgent',
      'instruction: { file: AGENTS.md }\n  skills: { dir: skills, items: [{ id: notes, file: skills/notes.md }] }',
    ),
    'AGENTS.md': 'WORDS\n',
    'skills/notes.md': 'WORDS\n',
  },
  'markdown-agent': { 'fix.claude.md': markdown('model: opus', 'WORDS\n\n@./a.md'), 'a.md': 'WORDS\n' },
  'agent-skills': { '.agents/skills/notes/SKILL.md': skill, '.agents/skills/notes/references/a.md': 'WORDS\n' },
  stoa: {
    '.claude/agents/profile-abra.md': markdown('model: sonnet', 'WORDS'),
    '.claude/skills/abra/_pokemon.json': json({ pokemon_id: 'profile-abra', moves: ['notes'] }),
    '.claude/skills/abra/notes/SKILL.md': skill,
  },
};

const TARGETS = formats.filter(({ converter }) => converter?.write).map(({ id }) => id);
const mark = (path) => `Words${path.replace(/\W/g, '')}End`;

describe.each(Object.entries(SOURCES))('from %s', (from, source) => {
  const files = Object.fromEntries(
    Object.entries(source).map(([path, text]) => [path, text.replace('WORDS', mark(path))]),
  );

  it.each(TARGETS)('to %s, no prompt is lost without a word', (to) => {
    const result = convertAway(files, to, { from, accepted: 'all' });
    const output = Object.values(result.files).join('\n');
    const dropped = result.losses.filter(({ kind }) => kind === 'dropped');
    // An imported file is reported with the file that imports it.
    const isReported = (path) =>
      dropped.some(({ file, message }) => file === path || message.includes(path) || source[file]?.includes(path));
    const missing = Object.keys(source).filter(
      (path) => source[path].includes('WORDS') && !output.includes(mark(path)),
    );
    expect(missing.filter((path) => !isReported(path))).toEqual([]);
  });
});

it('says whether a hand-written AGENTS.md would be replaced or added to', () => {
  const reasons = (memory) =>
    convert({ 'CLAUDE.md': memory, 'AGENTS.md': 'Use tabs.\n' }, 'codex').conflicts.map(({ reason }) => reason);
  expect(reasons('Be brief.\n')).toEqual(['it exists with other content']);
  expect(reasons('@AGENTS.md\n\nBe brief.\n')).toEqual(['text would be added to its end']);
});
