// What Copilot ignores at no cost, each beside the nearest loss.
import { expect, it } from 'vitest';
import { severities } from '../../support/severities';
import { markdown } from '../convert/support';

const USED = { '.github/copilot-instructions.md': 'Use tabs.\n' };

it.each([
  ['tools: [Read, Grep]\ndisallowedTools: [Write, Bash]', []],
  ['tools: [read, execute]\ndisallowedTools: Bash(rm *)', ['warning']],
  ['tools: [Read, Edit]\ndisallowedTools: Write', ['warning']],
  ['tools: ["*"]\ndisallowedTools: Write', ['warning']],
  ['tools: [read, docs/*]\ndisallowedTools: mcp__docs__delete', ['warning']],
  ['tools: [read, search]\npermissionMode: plan', []],
  ['tools: [read, edit]\npermissionMode: plan', ['warning']],
])('an agent with %j draws %j', (keys, expected) => {
  const files = { '.github/agents/scout.agent.md': markdown(`description: Finds.\n${keys}`) };
  expect(severities(files, 'ignored-guard')).toEqual(expected);
});

it("warns of Claude Code's subagent only where Copilot has agents of its own", () => {
  const files = { ...USED, '.claude/agents/scout.md': markdown('name: scout\ndescription: Use when: asked.') };
  const skill = { '.github/skills/plan/SKILL.md': markdown('name: plan\ndescription: Plans.') };
  const agent = { '.github/agents/plan.agent.md': markdown('description: Plans.') };
  expect(severities({ ...files, ...skill }, 'unquoted-value')).toEqual(['info']);
  expect(severities({ ...files, ...agent }, 'unquoted-value')).toEqual(['warning']);
});

it('takes a path in a folder named @docs as it stands', () => {
  const text = 'See @docs/style.md and @docs/gone.md for more.\n';
  const files = { '@docs/style.md': 'Use tabs.\n' };
  expect(severities({ ...files, '.github/copilot-instructions.md': text }, 'copilot-broken-import')).toEqual([
    'warning',
  ]);
  expect(severities({ ...files, 'CLAUDE.md': text }, 'import-missing')).toEqual(['warning']);
});

it.each([
  ['#file:./parts/api.md', 'info'],
  ['Follow [the guide](parts/api.md).', 'info'],
  ['Read `.github/prompts/parts/api.md`.', 'info'],
  ['Read docs/api.md.', 'warning'],
])('beside a prompt that says %s, its part is %s', (body, severity) => {
  const files = {
    '.github/prompts/build.prompt.md': markdown('description: Builds.', body),
    '.github/prompts/parts/api.md': markdown('description: The API.\nmode: agent'),
  };
  expect(severities(files, 'never-loaded')).toEqual([severity]);
});

it('misses instructions with a scope of their own, although a prompt reads them', () => {
  const files = {
    '.github/prompts/build.prompt.md': markdown('description: Builds.', '#file:../instructions/api.md'),
    '.github/instructions/api.md': markdown('applyTo: "src/**"'),
  };
  expect(severities(files, 'never-loaded')).toEqual(['warning']);
});

it('loses nothing in a stray copy of a file that loads', () => {
  const text = markdown('name: scout\ndescription: Finds.');
  const files = { ...USED, '.claude/agents/scout.md': text };
  expect(severities({ ...files, '.github/instructions/scout.md': text }, 'never-loaded')).toEqual(['info']);
  expect(severities({ ...files, '.github/instructions/scout.md': `${text}More.\n` }, 'never-loaded')).toEqual([
    'warning',
  ]);
});
