// One cause that spoils a whole file is one finding, which names it.
import { describe, expect, it } from 'vitest';
import { check, quickFixed } from '../../support/project';
import { json } from '../convert/support';

const serious = (files) => check(files).filter(({ severity }) => severity !== 'info');
const brief = (files) => serious(files).map(({ severity, rule }) => `${severity} ${rule}`);
const groups = [{ hooks: [{ type: 'command', command: 'make lint' }] }];
const flat = [{ type: 'command', command: 'make lint' }];

describe('events at the top level of a hooks file', () => {
  it.each([
    ['.codex/hooks.json', { SessionStart: groups, Stop: groups }, 'error'],
    ['.github/hooks/lint.json', { version: 1, sessionStart: flat, agentStop: flat }, 'error'],
    ['.cursor/hooks.json', { version: 1, afterFileEdit: flat, stop: flat }, 'warning'],
    ['hooks/hooks.json', { BeforeAgent: groups, AfterAgent: groups }, 'warning'],
  ])('%s', (path, content, severity) => {
    const files = { 'gemini-extension.json': json({ name: 'kit', version: '1.0.0' }), [path]: json(content) };
    expect(brief(files)).toEqual([`${severity} missing-wrapper`]);
    expect(brief(quickFixed(files, 'missing-wrapper'))).toEqual([]);
  });

  it("moves another runtime's event too, and leaves the description", () => {
    const files = { '.codex/hooks.json': json({ description: 'Lints.', Stop: groups, Notification: groups }) };
    expect(JSON.parse(quickFixed(files, 'missing-wrapper')['.codex/hooks.json'])).toEqual({
      description: 'Lints.',
      hooks: { Stop: groups, Notification: groups },
    });
  });
});

describe("Codex hooks in another runtime's format", () => {
  const file = (content) => ({ '.codex/hooks.json': json(content) });

  it.each([
    ['Cursor', { afterFileEdit: flat, stop: flat }],
    ['Copilot', { sessionStart: [{ type: 'command', bash: 'make' }] }],
  ])('names %s', (owner, hooks) => {
    const message = expect.stringContaining(`${owner}'s format`);
    expect(serious(file({ version: 1, hooks }))).toMatchObject([{ severity: 'error', message }]);
    expect(serious(file({ hooks }))).toMatchObject([{ severity: 'warning', message }]);
  });

  it('blames only the key when the hooks are sound', () => {
    expect(brief(file({ version: 1, hooks: { Stop: groups } }))).toEqual(['error unknown-key']);
  });
});

describe('line breaks that are written as text', () => {
  const TEXT = '---\nname: notes\ndescription: "Takes notes."\n---\n\nWrite them.\n';

  it.each(['.claude', '.codex', '.gemini', '.github', '.opencode', '.openclaw', '.cursor'])('in %s', (folder) => {
    const path = `${folder}/skills/notes/SKILL.md`;
    const files = { [path]: JSON.stringify(TEXT).slice(1, -1) };
    expect(serious(files)).toMatchObject([{ message: expect.stringContaining('written as the text "\\n"') }]);
    expect(quickFixed(files, 'frontmatter-not-read')[path]).toBe(TEXT);
  });
});
