// Dead entries whose job something else in the file does, each beside one that is a loss.
import { expect, it } from 'vitest';
import { severities } from '../../support/severities';
import { json, markdown } from '../convert/support';

const agent = (keys) => ({ '.opencode/agents/scout.md': markdown(`description: Finds.\n${keys}`) });

it.each([
  ['tools:\n  Write: false\npermission:\n  edit: deny', 'opencode-unknown-tool', ['info']],
  ['tools:\n  Bash: false\npermission:\n  bash: ask', 'opencode-unknown-tool', ['info']],
  ['tools:\n  Bash: false\npermission:\n  bash: allow', 'opencode-unknown-tool', ['warning']],
  ['tools:\n  Bash: false\npermission:\n  edit: deny', 'opencode-unknown-tool', ['warning']],
  ['permission:\n  "*": deny\n  write: deny', 'opencode-unknown-tool', ['info']],
  ['permission:\n  "*": ask\n  write: deny', 'opencode-unknown-tool', ['warning']],
  ['permission:\n  write: deny\n  edit:\n    "*": deny\n    "docs/*": allow', 'opencode-unknown-tool', ['warning']],
  ['tools:\n  bash: true\npermission:\n  "*": ask', 'opencode-overridden-permission', ['info']],
  ['tools:\n  bash: false\npermission:\n  "*": ask', 'opencode-overridden-permission', ['warning']],
  ['disallowedTools: Write, Edit\npermission:\n  edit: deny', 'ignored-guard', []],
  ['disallowedTools: Write, Bash\npermission:\n  edit: deny', 'ignored-guard', ['warning']],
  ['permissionMode: plan\npermission:\n  edit: deny\n  bash: deny', 'ignored-guard', []],
  ['permissionMode: plan\npermission:\n  edit: deny', 'ignored-guard', ['warning']],
])('in an agent with %j, %s gives %j', (keys, rule, expected) => {
  expect(severities(agent(keys), rule)).toEqual(expected);
});

it('needs no entry for AGENTS.md', () => {
  const files = { 'opencode.json': json({ instructions: ['AGENTS.md', 'STYLE.md'] }) };
  expect(severities(files, 'opencode-missing-file')).toEqual(['info', 'warning']);
});
