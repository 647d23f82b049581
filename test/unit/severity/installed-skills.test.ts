import { describe, expect, it } from 'vitest';
import { severities } from '../../support/severities';
import { json, markdown } from '../convert/support';

describe.each([
  ['dead-link', markdown('name: charts\ndescription: Draws.', 'See [axes](references/axes.md).')],
  ['agent-skills-invalid-name', markdown('name: acme-charts\ndescription: Draws.')],
  ['ignored-guard', markdown('name: charts\ndescription: Draws.\ndisable-model-invocation: true')],
  ['literal-placeholder', markdown('name: charts\ndescription: Draws.', 'Run ${CLAUDE_SKILL_DIR}/draw.sh.')],
])('%s in a skill', (id, skill) => {
  const locked = (lock) => ({
    'opencode.json': '{}',
    '.agents/skills/charts/SKILL.md': skill,
    'skills-lock.json': lock,
  });

  it('is information when the skill is installed from elsewhere', () => {
    expect(severities(locked(json({ skills: { charts: { sourceType: 'github' } } })), id)).toEqual(['info']);
  });

  it.each([json({ skills: { maps: {} } }), json({ skills: { charts: { sourceType: 'local' } } }), '[', ''])(
    'is a warning beside the lock file %j',
    (lock) => expect(severities(locked(lock), id)).toEqual(['warning']),
  );
});
