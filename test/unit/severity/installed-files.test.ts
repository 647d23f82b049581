import { expect, it } from 'vitest';
import { severities } from '../../support/severities';
import { markdown } from '../convert/support';

it.each([
  ['.claude/commands/speckit.plan.md', { '.specify/memory/rules.txt': '' }],
  ['.claude/commands/gsd/plan.md', { '.claude/gsd-file-manifest.json': '{}' }],
  ['.claude/skills/plan/SKILL.md', { '.claude/skills/plan/.clawhub/origin.json': '{}' }],
  ['.claude/skills/plan/SKILL.md', { '.claude/skills/plan/_meta.json': '{ "publishedAt": 1 }' }],
])('leaves a fault in %s to the installer that wrote it', (path, marks) => {
  const files = { [path]: markdown('description: Plans.', 'Plan ${ARGUMENTS}.') };
  expect(severities(files, 'unfilled-placeholder')).toEqual(['warning']);
  expect(severities({ ...files, ...marks }, 'unfilled-placeholder')).toEqual(['info']);
});
