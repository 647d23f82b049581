import { describe } from 'vitest';
import { flags, json, lines, page } from '../../support/verdicts';

describe('Cursor', () => {
  flags('a Cursor rule as .md', { '.cursor/rules/a.md': page('alwaysApply: true') }, '---');
  lines('the Cursor rule', (line) => ({ '.cursor/rules/a.mdc': page(line), 'api/a.go': '' }), {
    flagged: ['paths: api/**'],
    accepted: ['globs: **/*.go, cmd/**', 'description:\nglobs:\nalwaysApply: true'],
  });
  flags(
    "a Cursor agent's tools",
    { '.cursor/agents/a.md': page('name: a\ndescription: Reviews.\ntools: Read') },
    'tools',
  );
  flags(
    "Claude Code's tool in Cursor",
    { '.cursor/cli.json': json({ permissions: { allow: [], deny: ['Bash(rm)'] } }) },
    'Bash',
  );
});
