import type { ExampleFiles, Rule } from '../../rules/rule';

export const SYNC_GUIDE: Rule['evidence'] = { basis: 'specified', source: "agora's sync guide" };
export const SYNC_CODE: Rule['evidence'] = {
  basis: 'documented',
  source: 'the code of pangolin, formerly agora, at 37b19af',
};

export function moveExample(body: string): string {
  return `---\nname: move-tdd\ndescription: Test first.\n---\n\n${body}\n`;
}

export function profileExample(changes: ExampleFiles = {}, id = 'profile-abra', move = 'move-tdd'): ExampleFiles {
  return {
    '.claude/skills/abra/_pokemon.json': `{ "pokemon_id": "${id}", "moves": ["${move}"] }\n`,
    '.claude/skills/abra/move-tdd/SKILL.md': moveExample('Write the test first.'),
    '.claude/agents/profile-abra.md': '---\nname: profile-abra\ndescription: Fixes bugs.\n---\n\nFix bugs.\n',
    ...changes,
  };
}
