import { describe } from 'vitest';
import { accepts, flags, lines, page, tolerates } from '../../support/verdicts';

const DESCRIPTION = 'description: Drafts release notes. Use when preparing a release.';
const NOTES = page(`name: notes\n${DESCRIPTION}`);

describe('Agent Skills', () => {
  const PATH = '.agents/skills/notes/SKILL.md';
  for (const name of ['Notes', 'a_b', '-notes', 'notes-'])
    flags(`the name ${name}`, { [`.agents/skills/${name}/SKILL.md`]: NOTES.replace('notes', name) }, 'name');
  for (const name of ['café', '技能', '3d'])
    tolerates(`the name ${name}`, { [`.agents/skills/${name}/SKILL.md`]: NOTES.replace('notes', name) });
  flags('a name unlike the folder', { [PATH]: NOTES.replace('notes', 'other') }, 'name');
  lines('the key', (keys) => ({ [PATH]: page(`name: notes\n${DESCRIPTION}\n${keys}`) }), {
    flagged: [`compatibility: ${'a'.repeat(501)}`, 'version: 1.0', 'description: Again.'],
    accepted: [
      'license: MIT',
      `compatibility: ${'a'.repeat(500)}`,
      'metadata:\n  version: "1.0"',
      'metadata: { a: b }',
      'allowed-tools: Bash(git:*) Read',
    ],
    tolerated: ['metadata:\n  version: 1', 'allowed-tools:\n  - Read', 'version: 1.0'],
  });
  lines('the description', (line) => ({ [PATH]: page(`name: notes\n${line}`) }), {
    flagged: ['description: ""', ['license: MIT', '---'], 'description: "Drafts', 'description: Does: a thing'],
    accepted: [
      `description: ${'a'.repeat(1024)}`,
      `description: ${'😀'.repeat(600)}`,
      'description: "Drafts --- notes"',
    ],
  });
  flags('no header', { [PATH]: '# Notes\n' }, '#');
  flags('an unclosed header', { [PATH]: `---\nname: notes\n${DESCRIPTION}\n` }, '---');
  accepts('CRLF and no body', { [PATH]: `---\r\nname: notes\r\n${DESCRIPTION}\r\n---\r\n` });
});
