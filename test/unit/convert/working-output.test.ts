import { describe, expect, it } from 'vitest';
import { check } from '../../support/project';
import { convert, convertAway, json, markdown } from './support';

const faults = (files) => check(files).filter(({ severity }) => severity !== 'info');
const messages = ({ losses }) => losses.map(({ kind, message }) => `${kind}: ${message}`);
const claudeHook = (matcher, command) => ({
  '.claude/settings.json': json({ hooks: { PreToolUse: [{ matcher, hooks: [{ type: 'command', command }] }] } }),
});

describe('a command for Claude Code', () => {
  const command = (header, body?) => ({
    '.opencode/commands/audit.md': markdown(`description: Audits.${header}`, body),
  });

  it.each([
    ['explore', 'Explore'],
    ['plan', 'Plan'],
  ])('runs in the namesake of the built-in agent %s', (agent, name) => {
    const { files } = convertAway(command(`\nagent: ${agent}`), 'claude-code');
    expect(files['.claude/commands/audit.md']).toContain(`agent: ${name}\n`);
    expect(faults(files)).toEqual([]);
  });

  it('is withheld if its agent is not there, unless the target has that agent', () => {
    const project = command('\nagent: auditor');
    expect(messages(convert(project, 'claude-code'))).toEqual([expect.stringMatching(/^withheld.*every tool/)]);
    const agent = { '.claude/agents/auditor.md': markdown('name: auditor\ndescription: Audits.\ntools: Read') };
    expect(convert({ ...project, ...agent }, 'claude-code').written).toEqual(['.claude/commands/audit.md']);
  });

  it('keeps an inline command only if that does not abort it', () => {
    const { files, losses } = convertAway(command('', 'See !`git status` and !`npm audit`.'), 'claude-code');
    expect(files['.claude/commands/audit.md']).toContain('See !`git status` and (run `npm audit` and use its output).');
    expect(losses).toHaveLength(1);
    expect(faults(files)).toEqual([]);
  });
});

describe('a hook', () => {
  const copilot = {
    '.github/hooks/lint.json': json({ version: 1, hooks: { agentStop: [{ bash: './node_modules/.bin/lint' }] } }),
  };

  it('finds a program that is installed later', () => {
    const { files } = convertAway(copilot, 'claude-code');
    expect(JSON.parse(files['.claude/settings.json']).hooks.Stop[0].hooks[0].command).toBe(
      'cd "${CLAUDE_PROJECT_DIR}" && ./node_modules/.bin/lint',
    );
  });

  it('is reported where the source will run its copy too', () => {
    expect(messages(convert(copilot, 'claude-code'))).toEqual([expect.stringContaining('runs this one twice')]);
    expect(messages(convertAway(copilot, 'claude-code'))).toEqual([]);
  });

  it('loses nothing with a tool that Claude Code no longer has', () => {
    expect(messages(convertAway(claudeHook('Edit|MultiEdit', 'guard'), 'cursor')).join()).not.toContain('MultiEdit');
  });

  it.each([
    ['jq .tool_input.file_path', 'unenforced'],
    ['jq ".tool_input.file_path // .tool_input.path"', 'approximated'],
  ])('that guards with %s is %s in Copilot', (command, kind) => {
    expect(convertAway(claudeHook('Edit', command), 'copilot').losses.map((loss) => loss.kind)).toEqual([kind]);
  });
});

describe('rules', () => {
  it('that end in an open code block do not take in the next one', () => {
    const { files } = convertAway(
      {
        '.claude/rules/a.md': 'Start so:\n\n```py\napp.run()\n',
        '.claude/rules/b.md': 'Document so:\n\n```c\n/** @param size In bytes. */\n```\n',
      },
      'gemini-cli',
    );
    expect(files['GEMINI.md']).toContain('app.run()\n```\n\nDocument so:');
    expect(faults(files)).toEqual([]);
  });

  it('close such a block inside its list', () => {
    const { files } = convertAway({ '.claude/rules/a.md': '- Start so:\n  ```py\n  app.run()\n' }, 'codex');
    expect(files['AGENTS.md']).toBe('- Start so:\n  ```py\n  app.run()\n  ```\n');
  });

  it("that are empty are not named in OpenCode's configuration", () => {
    const { files } = convertAway({ '.claude/rules/a.md': '', '.claude/rules/b.md': 'Use tabs.\n' }, 'opencode');
    expect(JSON.parse(files['opencode.json']).instructions).toEqual(['.opencode/rules/b.md']);
  });
});

it('keeps a command whose name is in another script typeable', () => {
  const project = { '.github/prompts/resume.prompt.md': markdown('name: 继续 任务\ndescription: Resumes.') };
  expect(convert(project, 'claude-code').written).toEqual(['.claude/commands/继续-任务.md']);
  expect(convert(project, 'opencode').written).toEqual(['.opencode/commands/继续-任务.md']);
});

it('reports a skill that the target already has in another folder', () => {
  const skill = markdown('name: notes\ndescription: Takes notes.');
  const project = { '.claude/skills/notes/SKILL.md': skill, '.agents/skills/notes/SKILL.md': skill };
  expect(messages(convert(project, 'gemini-cli', { from: 'claude-code' }))).toEqual([
    expect.stringContaining('also reads .agents/skills/notes/SKILL.md'),
  ]);
});

it.each([
  ['gemini-cli', 'GEMINI.md', 'See @./docs/style.md , then test.\n'],
  ['claude-code', 'CLAUDE.md', 'See @docs/style.md , then test.\n'],
])('sets an import off from the punctuation that %s would take for its path', (to, path, text) => {
  const project = {
    '.github/copilot-instructions.md': 'See @../docs/style.md, then test.\n',
    'docs/style.md': 'Use tabs.\n',
  };
  const { files } = convert(project, to);
  expect(files[path]).toBe(text);
  expect(faults(files)).toEqual([]);
});

it.each([
  ['codex', '.codex/config.toml'],
  ['openclaw', '.openclaw/openclaw.json'],
])('makes room in %s for a long file that stays as it is', (to, config) => {
  const project = { 'CLAUDE.md': '@AGENTS.md\n', 'AGENTS.md': 'Use tabs. '.repeat(4000) };
  expect(convert(project, to, { from: 'claude-code' }).written).toEqual([config]);
});
