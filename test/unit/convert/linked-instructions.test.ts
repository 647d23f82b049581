// Many projects keep one instruction file and link the other runtimes' names to it.
import { expect, it } from 'vitest';
import { convert } from './support';

const OWN = '# Shop\n\nUse pnpm.\n';
const RULE = { '.claude/rules/logs.md': 'Log in JSON.\n' };

it.each([
  ['codex', 'AGENTS.md'],
  ['gemini-cli', 'GEMINI.md'],
])('converting to %s keeps the text of the file that %s links to', (to, link) => {
  const { change, conflicts } = convert({ 'CLAUDE.md': OWN, [link]: '-> CLAUDE.md', ...RULE }, to, {
    from: 'claude-code',
  });
  expect(conflicts.map(({ reason }) => reason)).toEqual(['text would be added to its end']);
  const [{ content }] = change.operations;
  expect(content).toMatch(/^# Shop\n\nUse pnpm\.\n\n<!--.*-->\n\nLog in JSON\.\n$/);
  const again = convert({ 'CLAUDE.md': content, [link]: '-> CLAUDE.md', ...RULE }, to, { from: 'claude-code' });
  expect(again.written).toEqual([]);
});

it('keeps the text of the file that the source links to', () => {
  const { change } = convert({ 'AGENTS.md': OWN, 'CLAUDE.md': '-> AGENTS.md', ...RULE }, 'codex', {
    from: 'claude-code',
  });
  expect(change.operations.map(({ content }) => content.startsWith(OWN))).toEqual([true]);
});
