import { expect, it } from 'vitest';
import { complete } from '../../../server/src/core/features/completion';
import { hover } from '../../../server/src/core/features/hover';
import { definitionsAt } from '../../../server/src/core/features/navigation';
import { applied, withCursor } from '../../support/project';
import { AGENT, agent, COMMAND, manifest, markdown, marketplace, SKILL, skill } from './files';

function at(files, feature) {
  const { project, path, offset } = withCursor(files);
  return feature(project, path, offset);
}

const labels = (files) => at(files, complete).map(({ label }) => label);
const targets = (files) => at(files, definitionsAt).map(({ path }) => path.replace('/work/project/', ''));

function asSkill(files) {
  const { file, offset } = withCursor(files);
  const offers = file.assistants.flatMap((each) => each.refactorings?.(file, { start: offset, end: offset }) ?? []);
  return applied(files, offers.find(({ title }) => title.includes('into a skill')).change());
}

it('completes the variables that this file gets', () => {
  expect(labels({ [SKILL]: skill('arguments: [from]', 'Use $‸') })).toEqual(
    expect.arrayContaining(['$ARGUMENTS', '${CLAUDE_SKILL_DIR}', '$from', '$0']),
  );
  expect(labels({ [COMMAND]: 'Use ${CL‸}' })).toEqual(
    expect.not.arrayContaining(['${CLAUDE_SKILL_DIR}', '${CLAUDE_PLUGIN_ROOT}']),
  );
});

it('explains a position by its hint, and not a price', () => {
  expect(at({ [SKILL]: skill('argument-hint: "[from] [to]"', '$0 $‸1') }, hover).markdown).toContain(
    'Argument 2, `[to]`',
  );
  expect(at({ [SKILL]: skill('', '$‸1.50') }, hover)).toBeUndefined();
});

it('completes models, skills and subagents', () => {
  expect(labels({ [AGENT]: agent('model: ‸') })).toContain('sonnet');
  expect(labels({ [AGENT]: agent('skills:\n  - ‸'), [SKILL]: skill() })).toContain('notes');
  expect(labels({ [SKILL]: skill('agent: ‸'), [AGENT]: agent() })).toEqual(
    expect.arrayContaining(['reviewer', 'Explore']),
  );
});

it('completes paths from their base', () => {
  const bundled = { '.claude/skills/notes/scripts/run.py': '', 'docs/a.md': '' };
  expect(labels({ ...bundled, [SKILL]: skill('', 'Run ${CLAUDE_SKILL_DIR}/scripts/‸') })).toEqual(['run.py']);
  expect(labels({ ...bundled, [SKILL]: skill('', 'Read @docs/‸') })).toEqual(['a.md']);
  expect(labels({ ...bundled, '.claude-plugin/plugin.json': manifest({ agents: ['./docs/‸'] }) })).toEqual(['a.md']);
});

it('goes to what a name or path means', () => {
  expect(targets({ [AGENT]: agent('skills: other, no‸tes'), [SKILL]: skill() })).toEqual([SKILL]);
  expect(targets({ [SKILL]: skill('context: fork\nagent: rev‸iewer'), [AGENT]: agent() })).toEqual([AGENT]);
  expect(
    targets({ [AGENT]: agent('mcpServers: [d‸b]'), '.mcp.json': '{"mcpServers":{"db":{"command":"db"}}}' }),
  ).toEqual(['.mcp.json']);
  expect(targets({ [COMMAND]: 'Read @docs/‸a.md.', 'docs/a.md': '' })).toEqual(['docs/a.md']);
  const plugin = 'kit/.claude-plugin/plugin.json';
  expect(
    targets({
      '.claude-plugin/marketplace.json': marketplace({ name: 'k‸it', source: './kit' }),
      [plugin]: manifest(),
    }),
  ).toEqual([plugin]);
});

it('turns a command into a skill, and repairs its links', () => {
  expect(asSkill({ [COMMAND]: '# Write notes‸\n\nSee [style](../../style.md).\n', 'style.md': '' })).toEqual({
    [SKILL]: markdown('name: notes\ndescription: Write notes', '# Write notes\n\nSee [style](../../../style.md).'),
    'style.md': '',
  });
  expect(asSkill({ [COMMAND]: skill('name: Old‸') })).toEqual({ [SKILL]: skill('name: notes') });
});

it('refuses to change the name of a command or to replace a skill', () => {
  expect(() => asSkill({ '.claude/commands/git/sync.md': 'Sync‸' })).toThrow('subfolder');
  expect(() => asSkill({ [COMMAND]: 'Notes‸', [SKILL]: skill() })).toThrow('exists already');
});
