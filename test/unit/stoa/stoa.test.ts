import { describe, expect, it } from 'vitest';
import { complete } from '../../../server/src/core/features/completion';
import { namedAt } from '../../../server/src/core/features/navigation';
import { rename } from '../../../server/src/core/features/rename';
import { applied, check, withCursor } from '../../support/project';
import { convert, convertAway, markdown, places } from '../convert/support';

const PROFILE = '.claude/skills/abra/_pokemon.json';
const AGENT = '.claude/agents/profile-abra.md';
const MOVE = '.claude/skills/abra/move-tdd/SKILL.md';
const TDD = '---\nname: move-tdd\ndescription: Test first.\n---\nWrite the test first.\n';

const ABRA = {
  [AGENT]: markdown('name: profile-abra\ndescription: Fixes bugs.'),
  [PROFILE]: '{"pokemon_id":"profile-abra","moves":["move-tdd"]}',
  [MOVE]: TDD,
};
const withZubat = (move) => ({
  ...ABRA,
  '.claude/agents/profile-zubat.md': markdown('name: profile-zubat\ndescription: Scouts.'),
  '.claude/skills/zubat/_pokemon.json': '{"pokemon_id":"profile-zubat","moves":["move-tdd"]}',
  '.claude/skills/zubat/move-tdd/SKILL.md': move,
});
const messages = (files) => check(files).flatMap(({ message }) => (message.startsWith('agora') ? message : []));

describe('checks', () => {
  it('accept moves two folders deep, and identical copies', () => {
    expect(check(withZubat(TDD))).toEqual([]);
  });

  it('compare all the files of two copies', () => {
    const findings = check({ ...withZubat(TDD), '.claude/skills/zubat/move-tdd/notes.txt': 'More.' });
    expect(findings.map(({ file, rule }) => [file, rule])).toEqual([[MOVE, 'stoa-conflicting-skill']]);
  });

  it.each([
    [
      { '.claude/skills/abra/move-x': '-> ../../../vault/move-x', 'vault/move-x/SKILL.md': TDD.replace('tdd', 'x') },
      'it skips links',
    ],
    [{ '.claude/skills/abra/.old/move-x/SKILL.md': TDD }, 'no skill folder has that name'],
    [{ '.claude/skills/abra/move-tdd/move-x/SKILL.md': TDD }, 'no skill folder has that name'],
    [{ '.claude/skills/abra/move-x/README.md': 'Soon.' }, 'its folder holds no SKILL.md'],
  ])('miss a move in %j', (files, cause) => {
    expect(messages({ ...ABRA, ...files, [PROFILE]: ABRA[PROFILE].replace('tdd', 'x') })).toEqual([
      expect.stringContaining(cause),
    ]);
  });

  it.each([
    ['{"moves":[]}', 'agora skips this profile: "pokemon_id" is missing.'],
    ['{"pokemon_id":"profile-abra","moves":"move-tdd"}', 'agora binds no moves: "moves" must be a list.'],
    ['{"pokemon_id":"profile-abra",}', 'agora skips this profile: JSON allows no comma after the last item.'],
  ])('read %s', (text, message) => {
    expect(messages({ ...ABRA, [PROFILE]: text })).toEqual([message]);
  });
});

describe('names', () => {
  const renamed = (files, path, from, name) => {
    const {
      project,
      offset,
      path: at,
    } = withCursor({ ...files, [path]: files[path].replace(from, `${from.slice(0, -1)}‸${from.at(-1)}`) });
    return applied(files, rename(project, namedAt(project, at, offset, true), name).change);
  };

  it('complete as moves', () => {
    const { project, path, offset } = withCursor({ ...ABRA, [PROFILE]: '{"moves":["‸"]}' });
    expect(complete(project, path, offset).map(({ label }) => label)).toEqual(['move-tdd']);
  });

  it('rename every copy of a move', () => {
    const files = renamed(withZubat(TDD), PROFILE, 'move-tdd', 'move-test');
    expect(files['.claude/skills/zubat/move-test/SKILL.md']).toBe(TDD.replace('move-tdd', 'move-test'));
    expect(check(files)).toEqual([]);
  });

  it.each([PROFILE, AGENT])('rename the agent from %s', (path) => {
    const files = renamed(ABRA, path, 'profile-abra', 'profile-kadabra');
    expect(files['.claude/agents/profile-kadabra.md']).toContain('name: profile-kadabra');
    expect(check(files)).toEqual([]);
  });
});

describe('conversion', () => {
  const bare = { ...ABRA, [AGENT]: '---\nmodel: sonnet\n---\nFix bugs.\n' };
  const subagentIn = ({ files }) => JSON.parse(files['agora/subagents/profile-abra.json']);

  it("gives agora's hashes", () => {
    const result = convert(bare, 'agora', { from: 'stoa' });
    const capability = 'sha256:2e3e2f576045c7c8482e340cc99da949fb5ce8c252a967241f47413e33c8deec';
    expect(JSON.parse(result.files['agora/capabilities/move-tdd.json'])).toEqual({
      name: 'move-tdd',
      contentHash: capability,
      files: { '.claude/skills/move-tdd/SKILL.md': TDD },
    });
    expect(subagentIn(result)).toEqual({
      name: 'profile-abra',
      contentHash: 'sha256:a7119e538e3540abce34493403bb24426f2184ec64186c7ec3269549ef4342d1',
      systemPrompt: 'Fix bugs.',
      model: 'sonnet',
      capabilities: ['move-tdd'],
      capabilityHashes: [capability],
    });
    expect(result.losses).toEqual([]);
  });

  it('rebinds a subagent when its move changes', () => {
    const first = convert(bare, 'agora', { from: 'stoa' });
    const second = convert({ ...first.files, [MOVE]: `${TDD}Then the code.\n` }, 'agora', { from: 'stoa' });
    expect(second.written).toEqual(['agora/capabilities/move-tdd.json', 'agora/subagents/profile-abra.json']);
    expect(subagentIn(second).capabilityHashes).toEqual([JSON.parse(second.files[second.written[0]]).contentHash]);
  });

  it('withholds a subagent whose tools agora would not limit', () => {
    const result = convert({ ...ABRA, [AGENT]: markdown('tools: Read') }, 'agora', { from: 'stoa' });
    expect([result.written, places(result)]).toEqual([['agora/capabilities/move-tdd.json'], [`withheld ${AGENT}:2`]]);
  });

  it('keeps moves bound, and the last of two different ones', () => {
    const result = convertAway(withZubat(`${TDD}Twice.\n`), 'claude-code', { from: 'stoa' });
    expect(result.files[AGENT]).toContain('skills:\n  - move-tdd\n');
    expect(result.files['.claude/skills/move-tdd/SKILL.md']).toContain('Twice.');
    expect(places(result)).toEqual([`dropped ${MOVE}:1`]);
  });

  it('says so when an agent file stays in place without its moves', () => {
    expect(places(convert(ABRA, 'claude-code', { from: 'stoa' }))).toEqual([`dropped ${PROFILE}:1`]);
  });

  it('reports what the other reading of the same folders would convert', () => {
    const files = { ...ABRA, '.claude/agents/plain.md': markdown('name: plain\ndescription: Plain.') };
    expect(places(convertAway(files, 'claude-code', { from: 'stoa' }))).toEqual(['dropped .claude/agents/plain.md:1']);
    expect(places(convertAway(files, 'claude-code', { from: 'claude-code' }))).toEqual([`dropped ${PROFILE}:1`]);
  });

  it('takes a project with profiles for stoa', () => {
    expect(subagentIn(convert(ABRA, 'agora')).capabilities).toEqual(['move-tdd']);
  });
});
