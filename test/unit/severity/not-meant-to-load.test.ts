// Files that a runtime drops, and that their author never meant it to load.
import { expect, it } from 'vitest';
import { severities } from '../../support/severities';
import { markdown } from '../convert/support';

const PLAIN = '# Reviewer\n\nReview the change.\n';
const SCOUT = markdown('name: scout\ndescription: Finds files.');

it("sets aside a runtime's folder that holds DEPRECATED.md", () => {
  const withNotice = (path) =>
    severities({ '.gemini/commands/a.toml': 'prompt = ', [path]: 'Frozen.\n' }, 'syntax-error');
  expect(withNotice('.gemini/DEPRECATED.md')).toEqual(['info']);
  expect(withNotice('.gemini/commands/DEPRECATED.md')).toEqual(['error']);
  expect(withNotice('DEPRECATED.md')).toEqual(['error']);
});

it('sets aside a skill that is marked as archived', () => {
  const skill = (value) => ({ '.gemini/skills/old/SKILL.md': markdown(`name: old\narchived: ${value}`) });
  expect(severities(skill(true), 'missing-key')).toEqual(['info']);
  expect(severities(skill(false), 'missing-key')).toEqual(['error']);
});

it('sets aside plain text that goes with the subagent beside it', () => {
  const beside = (name, text = PLAIN) =>
    severities({ '.claude/agents/scout.md': SCOUT, [`.claude/agents/${name}`]: text }, 'missing-key');
  expect(beside('scout.soul.md')).toEqual(['info']);
  expect(beside('judge.soul.md')).toEqual(['error']);
  expect(beside('scout.fast.md', markdown('name: fast'))).toEqual(['error']);
});

it('knows a role file that a Copilot prompt attaches', () => {
  const attaching = (name, written) =>
    severities(
      { [`.github/agents/${name}`]: PLAIN, '.github/prompts/review.prompt.md': `#file:${written}\n` },
      'missing-key',
    );
  expect(attaching('reviewer.md', '.github/agents/reviewer.md')).toEqual(['info']);
  expect(attaching('reviewer.md', '../agents/reviewer.md')).toEqual(['info']);
  expect(attaching('reviewer.md', 'docs/reviewer.md')).toEqual(['error']);
  expect(attaching('reviewer.agent.md', '../agents/reviewer.agent.md')).toEqual(['error']);
});

it('sets aside a loose skill with blanks below templates', () => {
  const text = `<!-- Fill in. -->\n${markdown('name: shop\ndescription: Runs {{SHOP}}.\nmetadata:\n  openclaw:\n    always: true')}`;
  const at = (folder) =>
    severities({ '.openclaw/openclaw.json': '{}', [`${folder}/shop/SKILL.md`]: text }, 'frontmatter-not-read');
  expect(at('templates/skills')).toEqual(['info']);
  const workspace = { 'templates/SOUL.md': '', 'templates/IDENTITY.md': '', 'templates/skills/shop/SKILL.md': text };
  expect(severities(workspace, 'frontmatter-not-read')).toEqual(['info']);
  expect(at('templates/.openclaw/skills')).toEqual(['error']);
  expect(at('.openclaw/skills')).toEqual(['error']);
});
