import { describe, expect, it } from 'vitest';
import { absolute, findingsIn, projectOf, quickFixed } from '../../support/project';
import { findings, severities } from '../../support/severities';
import { json, markdown } from '../convert/support';

const hooked = (...commands) =>
  json({ hooks: { Stop: [{ hooks: commands.map((command) => ({ type: 'command', command })) }] } });

describe('one cause', () => {
  const relativeHooks = (...scripts) =>
    findings(
      {
        ...Object.fromEntries(scripts.map((name) => [name, ''])),
        '.claude/settings.json': hooked(...scripts.map((name) => `sh ${name}`)),
      },
      'relative-hook-path',
    );

  it('draws a warning at each of a few places', () => {
    expect(relativeHooks('a.sh', 'b.sh', 'c.sh').map(({ severity }) => severity)).toEqual([
      'warning',
      'warning',
      'warning',
    ]);
  });

  it('draws one warning for many places in a file, and each repeat keeps its fix', () => {
    const found = relativeHooks('a.sh', 'b.sh', 'c.sh', 'd.sh');
    expect(found.map(({ severity, fixes }) => `${severity} ${fixes.length}`)).toEqual([
      'warning 1',
      'info 1',
      'info 1',
      'info 1',
    ]);
    expect(found[0].message).toContain('There are 3 more like it.');
  });

  it('draws a warning in every file that it spoils for its own runtime', () => {
    const role = (name) => [
      `.codex/agents/${name}.toml`,
      `name = "${name}"\ndescription = "Reviews."\ndeveloper_instructions = "Review."\nsandbox_mode = "read-only"\n`,
    ];
    expect(severities(Object.fromEntries([...'abcd'].map(role)), 'ignored-guard')).toEqual(Array(4).fill('warning'));
  });

  const many = (length, entry) => Object.fromEntries(Array.from({ length }, (_, index) => entry(index)));
  const importing = (index) => [`.claude/rules/r${index}.md`, `@docs/gone-${index}.md\n`];

  it('draws one warning for ten that read alike, and one each for nine', () => {
    expect(severities(many(9, importing), 'import-missing')).toEqual(Array(9).fill('warning'));
    const flood = findings(many(10, importing), 'import-missing');
    expect(flood.map(({ severity }) => severity)).toEqual(['warning', ...Array(9).fill('info')]);
    expect(flood[0].message).toMatch(/exist\. There are 9 more like it\.$/);
  });

  it('draws one warning for many commands that skills have replaced', () => {
    const replaced = (index) => [`.claude/commands/n${index}.md`, `Do step ${index}.\n`];
    const skill = (index) => [`.claude/skills/n${index}/SKILL.md`, markdown(`description: Step ${index}.`)];
    expect(severities({ ...many(4, replaced), ...many(4, skill) }, 'shadowed-name')).toEqual([
      'warning',
      'info',
      'info',
      'info',
    ]);
  });

  it('hides no other fault of the rule behind a flood', () => {
    const keyed = (index) => [
      `.claude/agents/a${index}.md`,
      markdown(`name: a${index}\ndescription: Finds.\nmemory: global`),
    ];
    const files = {
      ...many(10, keyed),
      '.claude/agents/z.md': markdown('name: z\ndescription: Finds.\nmaxTurns: many'),
    };
    const warned = findings(files, 'invalid-value').filter(({ severity }) => severity === 'warning');
    expect(warned.map(({ file }) => file)).toEqual(['.claude/agents/a0.md', '.claude/agents/z.md']);
  });

  it('draws a warning for every agent that is left unguarded, however many', () => {
    const unguarded = (index) => [
      `.claude/agents/a${index}.md`,
      markdown(`name: a${index}\ndescription: Finds.\nallowed-tools: Read`),
    ];
    expect(severities(many(12, unguarded), 'misspelt-key')).toEqual(Array(12).fill('warning'));
  });

  it('passes its warning on when the first of many files is mended', () => {
    const command = (name) => [`.gemini/commands/${name}.toml`, 'prompt = "Fix $ARGUMENTS now."\n'];
    const project = projectOf(Object.fromEntries([...'abcde'].map(command)));
    const warned = () => findingsIn(project).flatMap(({ severity, file }) => (severity === 'warning' ? file : []));
    expect(warned()).toEqual(['.gemini/commands/a.toml']);
    project.setOpenText(absolute('.gemini/commands/a.toml'), 'prompt = "Fix {{args}} now."\n');
    for (const _ of project.settle());
    expect(warned()).toEqual(['.gemini/commands/b.toml']);
  });

  it("is mended by one fix in a Gemini agent's prompt", () => {
    const path = '.gemini/agents/scout.md';
    const files = { [path]: markdown('name: scout\ndescription: Finds.', 'Search ${HOME} and ${TMPDIR}.') };
    expect(severities(files, 'gemini-unset-variable')).toEqual(['warning']);
    expect(quickFixed(files, 'gemini-unset-variable')[path]).toContain('Search $HOME and $TMPDIR.');
  });
});
