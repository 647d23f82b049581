import fc from 'fast-check';
import { expect, it } from 'vitest';
import { deciding } from '../../../server/src/core/formats/opencode/permissions';
import { convert, json } from '../convert/support';

const rulesIn = (bash) => Object.entries(bash).map(([pattern, action]) => ({ tool: 'bash', pattern, action }));

function merged(bash, permissions) {
  const files = { 'opencode.json': json({ permission: { bash } }), '.claude/settings.json': json({ permissions }) };
  const result = convert(files, 'opencode', { from: 'claude-code' });
  const rules = rulesIn(JSON.parse(result.files['opencode.json']).permission.bash);
  return { ...result, decide: (command) => deciding(rules, 'bash', command)?.action ?? 'allow' };
}

it('keeps a new allow from lifting a rule that the conversion made stricter', () => {
  const { decide } = merged({ 'git push *': 'allow' }, { allow: ['Bash(git:*)'], deny: ['Bash(git push:*)'] });
  expect([decide('git status'), decide('git push origin')]).toEqual(['allow', 'deny']);
});

it('keeps a new allow from lifting a new ask that had to go before a deny', () => {
  const { decide } = merged({ 'git reset *': 'deny' }, { allow: ['Bash(git push:*)'], ask: ['Bash(git * --tags)'] });
  expect(['git push origin', 'git push --tags', 'git reset --tags'].map(decide)).toEqual(['allow', 'ask', 'deny']);
});

it('lets no guard of the source or the configuration be lifted unreported', () => {
  const patterns = fc.constantFrom(
    'git *',
    'git push *',
    'git push',
    'git * --tags',
    '* --tags',
    'git reset *',
    'make *',
  );
  const list = fc.uniqueArray(patterns, { maxLength: 3 });
  const actions = ['allow', 'ask', 'deny'];
  const configs = fc.dictionary(patterns, fc.constantFrom(...actions), { minKeys: 1, maxKeys: 4 });
  const property = fc.property(configs, list, list, list, (bash, ...lists) => {
    const spelt = lists.map((each, index) => [actions[index], each.map((pattern) => `Bash(${pattern})`)]);
    const { decide, losses } = merged(bash, Object.fromEntries(spelt));
    if (losses.some(({ kind }) => kind === 'unenforced')) return;
    const source = lists.flatMap((each, index) =>
      each.map((pattern) => ({ tool: 'bash', pattern, action: actions[index] })),
    );
    for (const command of ['git push', 'git push --tags', 'git reset --tags', 'git log', 'make --tags']) {
      const before = [source, rulesIn(bash)].map((rules) => deciding(rules, 'bash', command)?.action);
      if (before.some((action) => action === 'ask' || action === 'deny')) expect(decide(command)).not.toBe('allow');
      if (before[0] === 'deny') expect(decide(command)).toBe('deny');
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});
