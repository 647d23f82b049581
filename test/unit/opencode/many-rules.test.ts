// No rule compares each permission with every other.
import { expect, it } from 'vitest';
import { check } from '../../support/project';

const each = (spell, action) => Object.fromEntries(Array.from({ length: 5000 }, (_, n) => [spell(n), action]));

it('finds the faults among thousands of permissions', () => {
  const config = {
    permission: { read: { ...each((n) => `*/secret-${n}`, 'deny'), '**/key.pem': 'deny' } },
    agent: { scout: { permission: { read: { ...each((n) => `src/${n}/*`, 'allow'), '*secret-4999': 'allow' } } } },
  };
  const rules = check({ 'opencode.json': JSON.stringify(config) }).map(({ rule }) => rule);
  expect(rules).toEqual(['opencode-dead-pattern', 'opencode-agent-lifts-deny']);
});
