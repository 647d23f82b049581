// Files that a runtime would refuse and nobody gave to it, each beside the nearest real loss.
import { describe, expect, it } from 'vitest';
import { check } from '../../support/project';
import { markdown } from '../convert/support';

const missingIn = (files, path) => [
  ...new Set(
    check(files).flatMap((found) => (found.rule === 'missing-key' && found.path.endsWith(path) ? found.severity : [])),
  ),
];

describe('a file without frontmatter in a subfolder of agents', () => {
  const NOTE = '.claude/agents/lessons/caching.md';
  const scout = { '.claude/agents/scout.md': markdown('name: scout\ndescription: Finds files.') };
  const note = { [NOTE]: '# Caching\n\nWhat the agents found out so far.\n' };

  it.each([
    ['among notes', { ...scout, ...note, '.claude/agents/lessons/queues.md': '# Queues\n' }, 'info'],
    ['below agents that lack frontmatter too', { '.claude/agents/scout.md': '# Scout\n', ...note }, 'info'],
    ['worded as an agent', { ...scout, [NOTE]: '# Caching\n\nYou are an expert on caches.\n' }, 'error'],
    ['titled as an agent', { ...scout, [NOTE]: '# Caching Agent\r\n\r\nTunes caches.\r\n' }, 'error'],
    [
      'beside an agent',
      { ...scout, ...note, '.claude/agents/lessons/tutor.md': markdown('name: tutor\ndescription: Teaches.') },
      'error',
    ],
    ['where all agents are grouped', { ...note, '.claude/agents/README.md': '# Agents\n' }, 'error'],
  ])('%s', (_, files, severity) => {
    expect(missingIn(files, NOTE)).toEqual([severity]);
  });
});

describe.each(['.claude-plugin/marketplace.json', '.agents/plugins/marketplace.json'])('a nameless %s', (name) => {
  it.each([
    ['.agents/skills/pdf/', 'info'],
    ['.claude/skills/pdf/', 'info'],
    ['skills/pdf/', 'error'],
    ['', 'error'],
  ])('beside %sSKILL.md', (folder, severity) => {
    const files = {
      [`${folder}SKILL.md`]: markdown('name: pdf\ndescription: Reads PDF files.'),
      [`${folder}${name}`]: '{ "plugins": [] }',
    };
    expect(missingIn(files, name)).toEqual([severity]);
  });
});
