import { describe } from 'vitest';
import { accepts, flags, json, page, tolerates } from '../../support/verdicts';

const DESCRIPTION = 'description: Drafts release notes. Use when preparing a release.';
const skill = (keys, body) => page(`name: notes\n${DESCRIPTION}${keys ? `\n${keys}` : ''}`, body);
const agent = (keys, body) => page(`name: reviewer\ndescription: Reviews changes.${keys ? `\n${keys}` : ''}`, body);

describe('plugins', () => {
  const MANIFEST = '.claude-plugin/plugin.json';
  const parts = { 'agents/reviewer.md': agent(), 'skills/notes/SKILL.md': skill() };
  const plugin = (keys) => ({
    [MANIFEST]: json({ name: 'kit', version: '1.0.0', description: 'A kit.', ...keys }),
    ...parts,
  });
  flags('a plugin without a name', plugin({ name: undefined }));
  flags('a space in the name', plugin({ name: 'my kit' }), 'my kit');
  flags('an author as text', plugin({ author: 'Me' }), 'author');
  tolerates('an author as text', plugin({ author: 'Me' }));
  flags('a folder of agents', plugin({ agents: './agents' }), '"agents"');
  flags('a missing folder', plugin({ commands: './gone' }), 'gone');
  flags('keywords as text', plugin({ keywords: 'a' }), 'keywords');
  flags('a repository as an object', plugin({ repository: { url: 'https://a.test' } }), 'repository');
  flags('a comment', { [MANIFEST]: '{\n  // kit\n  "name": "kit"\n}\n' }, '//');
  flags('a trailing comma', { [MANIFEST]: '{\n  "name": "kit",\n}\n' }, 'kit');
  tolerates("a plugin's memory", {
    'kit/CLAUDE.md': '# Kit\n\nAlways use tabs.\n',
    [`kit/${MANIFEST}`]: json({ name: 'kit' }),
  });
  flags(
    "a plugin subagent's hooks",
    {
      'agents/a.md': agent('hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: echo').replace(
        'reviewer',
        'a',
      ),
      ...plugin(),
    },
    'hooks',
  );
  accepts(
    'a full manifest',
    plugin({
      version: 'next',
      author: { name: 'Me' },
      homepage: 'https://a.test',
      repository: 'https://a.test/r',
      keywords: ['a'],
      agents: ['./agents/reviewer.md'],
      skills: './skills',
    }),
  );
  tolerates('a plugin subagent without a name', { ...plugin(), 'agents/reviewer.md': 'You review.\n' });
  const entry = { name: 'kit', source: './kit' };
  const market = (keys) => ({
    '.claude-plugin/marketplace.json': json({ name: 'team', owner: { name: 'Me' }, plugins: [entry], ...keys }),
    [`kit/${MANIFEST}`]: json({ name: 'kit', version: '1.0.0' }),
  });
  const sourced = (source) => market({ plugins: [{ name: 'kit', source }] });
  flags('a marketplace without an owner', market({ owner: undefined }), '{');
  flags('an owner as text', market({ owner: 'Me' }), 'owner');
  flags('a repeated plugin', market({ plugins: [entry, entry] }));
  flags('a version that loses', market({ plugins: [{ ...entry, version: '2.0.0' }] }), '2.0.0');
  for (const source of [
    'kit',
    './gone',
    '../kit',
    { source: 'github' },
    { source: 'git-subdir', url: 'https://a.test/r.git' },
  ])
    flags(`the source ${JSON.stringify(source)}`, sourced(source), '"source"');
  for (const source of [
    { source: 'github', repo: 'a/b' },
    { source: 'url', url: 'https://a.test/r.git' },
    { source: 'npm', package: 'kit' },
    { source: 'git-subdir', url: 'https://a.test/r.git', path: 'kit' },
  ])
    accepts(`the source ${source.source}`, sourced(source));
});
