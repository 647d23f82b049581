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
