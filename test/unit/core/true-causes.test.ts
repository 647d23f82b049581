// An error names the cause that the author has to mend, and not what follows from it.
import { describe, expect, it } from 'vitest';
import { check, quickFixed } from '../../support/project';
import { json, markdown } from '../convert/support';

const errors = (files) => check(files).flatMap(({ severity, message }) => (severity === 'error' ? message : []));
const naming = (cause) => [expect.stringContaining(cause)];
const HEAD = '---\nname: notes\ndescription: Takes notes.\n---\n';
const BODY = '\nWrite them.\n\n```sh\nmake notes\n```\n\nDone.\n';
const skillIn = (folder) => `${folder}/skills/notes/SKILL.md`;

describe.each([
  ...['.codex', '.gemini', '.github', '.opencode', '.openclaw'].map(skillIn),
  '.claude/agents/notes.md',
  '.github/agents/notes.agent.md',
])('frontmatter below something else, in %s', (path) => {
  it.each([
    ['the file', `\`\`\`\`skill\n${HEAD}${BODY}\`\`\`\`\n`],
    ['the block', `\`\`\`yaml\n${HEAD}\`\`\`\n${BODY}`],
  ])('names a code fence around %s', (_, text) => {
    for (const lineBreak of ['\n', '\r\n']) {
      const files = { [path]: text.replaceAll('\n', lineBreak) };
      expect(errors(files)).toEqual(naming('a code fence'));
      expect(quickFixed(files, 'frontmatter-not-read')[path]).toBe((HEAD + BODY).replaceAll('\n', lineBreak));
    }
  });

  it('finds it below a comment that has lost its start', () => {
    const files = { [path]: `  Adapted from the handbook.\n-->\n${HEAD}${BODY}` };
    expect(errors(files)).toEqual(naming('must start on the first line'));
    expect(errors(quickFixed(files, 'frontmatter-not-read'))).toEqual([]);
  });

  it('takes a block below prose for an example', () => {
    expect(errors({ [path]: `Start a file so:\n\n\`\`\`md\n${HEAD}\`\`\`\n` })).toEqual(
      naming('it has no frontmatter'),
    );
  });
});

describe('too many closing dashes, with a horizontal rule further down', () => {
  const text = (dashes) =>
    `---\nname: notes\ndescription: Takes notes.\n${dashes}\n\n## Steps\n\nWrite.\n\n---\n\nDone.\n`;

  it.each(['.codex', '.github', '.openclaw'].map(skillIn))('are named in %s', (path) => {
    const files = { [path]: text('----------') };
    expect(errors(files)).toEqual(naming('must be exactly "---"'));
    expect(quickFixed(files, 'frontmatter-not-read')[path]).toBe(text('---'));
  });

  it.each([skillIn('.gemini'), skillIn('.opencode'), '.claude/agents/notes.md'])('do no harm in %s', (path) => {
    expect(errors({ [path]: text('----------') })).toEqual([]);
  });
});

describe('a description of several lines', () => {
  it.each([
    'Reviews code. Use when: asked.\n\nExamples:\n- <example>\n  Context: a change\n</example>',
    'Reviews code.\n   - User: "Review this"\n\n2. **After a change**',
  ])('is said to run on: %j', (description) => {
    const files = { '.claude/agents/judge.md': markdown(`name: judge\ndescription: ${description}\nmodel: opus`) };
    expect(errors(files)).toEqual(naming('runs on over lines that are not indented'));
    expect(errors(quickFixed(files, 'frontmatter-dropped'))).toEqual([]);
  });

  it('is not taken for an indented key', () => {
    const skill = markdown('name: notes\ndescription: Takes notes.\n  Use it when: asked.');
    expect(errors({ [skillIn('.github')]: skill })).toEqual(naming('": " on a later line'));
  });
});

describe('a top-level setting below the header of a table', () => {
  const config = (text) => errors({ '.codex/config.toml': text });

  it.each(['web_search = "live"', 'sandbox_mode = "read-only"'])('is sent to the top: %s', (line) => {
    expect(config(`[features]\n${line}\n`)).toEqual(naming('belongs at the top of the file'));
    expect(config(`${line}\n[features]\n`)).toEqual([]);
  });

  it('is a wrong value where it would not work at the top either', () => {
    expect(config('[features]\nweb_search = "yes"\n')).toEqual(naming('must be true or false'));
  });
});

it('asks for parentheses around a pattern, not for the loss of its star', () => {
  const allowing = (rule) => errors({ '.claude/settings.json': json({ permissions: { allow: [rule] } }) });
  expect(allowing('Bash:git *')).toEqual(naming('goes in parentheses'));
  expect(allowing('Edit:*')).toEqual(naming('without "*"'));
});

it('spares a nameless file that a skill has the general-purpose agent read', () => {
  const delegating = (type) =>
    errors({
      '.claude/agents/tester.md': markdown('description: Tests the pages.'),
      [skillIn('.claude')]:
        `${HEAD}\nStart \`subagent_type: "${type}"\` and have it follow \`.claude/agents/tester.md\`.\n`,
    });
  expect(delegating('general-purpose')).toEqual([]);
  expect(delegating('tester')).toEqual(naming('"name" is missing'));
});
