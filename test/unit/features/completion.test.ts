import { describe, expect, it } from 'vitest';
import { complete } from '../../../server/src/core/features/completion';
import { hover } from '../../../server/src/core/features/hover';
import { applyEdits } from '../../../server/src/core/text';
import { withCursor } from '../../support/project';

const SKILL = '.claude/skills/notes/SKILL.md';
const AGENT = '.claude/agents/scout.md';
const SETTINGS = '.claude/settings.json';

function offers(files) {
  const { project, path, offset } = withCursor(files);
  return complete(project, path, offset);
}

const labels = (files) => offers(files).map(({ label }) => label);

function accepted(path, text, label, others = {}) {
  const { range, insert } = offers({ [path]: text, ...others }).find((item) => item.label === label);
  return applyEdits(text.replace('‸', ''), [{ range, text: insert ?? label }]);
}

function hovered(files) {
  const { project, path, offset } = withCursor(files);
  return hover(project, path, offset)?.markdown;
}

describe('keys', () => {
  it.each([
    ['an empty line', '---\nname: notes\n‸\n---\n', '---\nname: notes\neffort: \n---\n'],
    ['a half-typed word above other keys', '---\neff‸\nname: notes\n---\n', '---\neffort: \nname: notes\n---\n'],
    ['the middle of a key that has a value', '---\nef‸rt: low\n---\n', '---\neffort: low\n---\n'],
    ['CRLF', '---\r\nname: notes\r\neff‸\r\n---\r\n', '---\r\nname: notes\r\neffort: \r\n---\r\n'],
    [
      'YAML that is invalid elsewhere',
      '---\ndescription: Use: now\neff‸\n---\n',
      '---\ndescription: Use: now\neffort: \n---\n',
    ],
    ['an empty block', '---\n‸\n---\n', '---\neffort: \n---\n'],
  ])('complete on %s', (_, text, expected) => {
    expect(accepted(SKILL, text, 'effort')).toBe(expected);
  });

  it('leave out those that are there', () => {
    expect(labels({ [SKILL]: '---\nname: notes\n‸\n---\n' })).not.toContain('name');
  });

  it('are not offered in the body', () => {
    expect(labels({ [SKILL]: '---\nname: notes\n---\neff‸\n' })).not.toContain('effort');
  });

  it.each([
    ['{ "permissions": { "de‸" } }', '{ "permissions": { "deny":  } }'],
    ['{ "permissions": { ‸ } }', '{ "permissions": { "deny":  } }'],
    ['{ "permissions": { "allow": [], "d‸": [] } }', '{ "permissions": { "allow": [], "deny": [] } }'],
  ])('complete in JSON: %s', (text, expected) => {
    expect(accepted(SETTINGS, text, 'deny')).toBe(expected);
  });

  it('complete inside nested YAML lists', () => {
    expect(labels({ [AGENT]: '---\nname: a\nhooks:\n  PreToolUse:\n    - mat‸\n---\n' })).toContain('matcher');
  });
});

describe('values', () => {
  it.each([
    ['effort: ‸', 'effort: high'],
    ['effort:‸', 'effort: high'],
    ['effort: h‸', 'effort: high'],
    ['effort: "h‸"', 'effort: "high"'],
  ])('complete after %s', (line, expected) => {
    expect(accepted(SKILL, `---\n${line}\n---\n`, 'high')).toBe(`---\n${expected}\n---\n`);
  });

  it('get their quotes in JSON', () => {
    expect(accepted(SETTINGS, '{ "permissions": { "defaultMode": ‸ } }', 'plan')).toBe(
      '{ "permissions": { "defaultMode": "plan" } }',
    );
  });

  it.each(['skills:\n  - ‸', 'skills: [a, ‸]', 'skills: a, n‸'])("include the project's own names in %j", (lines) => {
    const skill = { [SKILL]: '---\ndescription: Notes.\n---\n' };
    expect(accepted(AGENT, `---\n${lines}\n---\n`, 'notes', skill)).toBe(
      `---\n${lines.replace(/n?‸/, 'notes')}\n---\n`,
    );
  });
});

it('offers a whole header in an empty file', () => {
  expect(offers({ [SKILL]: '‸' })[0].insert).toBe('---\nname: notes\ndescription: "$1"\n---\n\n$0');
});

describe('hover', () => {
  it("gives a key's default and its readers", () => {
    expect(hovered({ [SKILL]: '---\nuser-‸invocable: false\n---\n' })).toMatch(/Default: `true`.*Read by Claude Code/s);
  });

  it("shows a named skill's description as text", () => {
    const files = {
      [AGENT]: '---\nskills: [no‸tes]\n---\n',
      [SKILL]: '---\ndescription: "![x](http://a.test) <b>"\n---\n',
    };
    expect(hovered(files)).toContain('\\!\\[x\\]\\(http\\:\\/\\/a\\.test\\) \\<b\\>');
  });

  it('previews a linked file, inside a fence that it cannot close', () => {
    const files = { [SKILL]: '[a](gu‸ide.md)\n', '.claude/skills/notes/guide.md': 'One\n```\nTwo\n' };
    expect(hovered(files)).toContain('````markdown\nOne\n```\nTwo\n````');
  });

  it('only says that a file outside the workspace exists, also behind a link', () => {
    const files = {
      [SKILL]: '[a](gu‸ide.md)\n',
      '.claude/skills/notes/guide.md': '-> ~/diary.md',
      '~/diary.md': 'Private',
    };
    expect(hovered(files)).toBe('`.claude/skills/notes/guide.md` exists, outside the workspace.');
  });
});

it.each([
  ['{ "targets": ["‸"] }', 'codex'],
  ['{ "rules": { "‸" } }', 'missing-key'],
  ['{ "files": { ‸ } }', 'claude-code/subagent'],
])('completes our own names in %s', (text, label) => {
  expect(labels({ '.agentwright.json': text })).toContain(label);
});
