import { expect, it } from 'vitest';
import { check } from '../../support/project';

it.each([
  ['.claude/skills', 'info'],
  ['.agents/skills', 'warning'],
])('rates a name that breaks the standard under %s as %s', (folder, severity) => {
  const findings = check({ [`${folder}/notes/SKILL.md`]: '---\nname: Bad_Name\ndescription: Notes.\n---\n\nText.\n' });
  expect(findings.map((each) => [each.rule, each.severity])).toEqual([['agent-skills-invalid-name', severity]]);
});

it('reports a byte-order mark once when a runtime refuses the skill for it', () => {
  const skill = { '.agents/skills/notes/SKILL.md': '\uFEFF---\nname: notes\ndescription: Notes.\n---\n\nText.\n' };
  expect(check(skill).map(({ rule }) => rule)).toEqual(['agent-skills-byte-order-mark']);
  expect(check({ ...skill, '.codex/config.toml': '' }).map(({ rule }) => rule)).toEqual(['frontmatter-not-read']);
});
