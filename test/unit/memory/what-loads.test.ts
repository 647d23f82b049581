import { describe } from 'vitest';
import { accepts, flags, json, lines, page, TARGETS, tolerates } from '../../support/verdicts';

describe('memory', () => {
  lines('the import line', (line) => ({ 'CLAUDE.md': `# Project\n\n${line}\n`, ...TARGETS }), {
    flagged: [
      'See "@docs/a.md" first.',
      'see:@docs/a.md',
      'See [@docs/a.md] first.',
      '@文档.md',
      '@(app)/a.md',
      '@"docs/a.md"',
      '@"a b.md"',
      '@a%20b.md',
      '@docs\\a.md',
      '@__init__.py',
      'See @package.json.',
      'See @src/a.ts, then go.',
      'See @docs/a.md" now',
      "See @docs/a.md's rules",
      '@docs/a.md。',
      '@docs/a.md,@docs/b.md',
      '| a |\n|---|\n|@docs/a.md|',
      ['<div>\n@docs/a.md\n</div>', '@docs'],
      '@docs/*.md',
      '@docs/a',
      '@docs/missing.md',
      '@missing.md',
      '@./missing.md',
      '- @docs/gone.md',
      '@a.mdx',
      '@a.jsonc',
      '@main.tf',
      '@logo.png',
      '@.env.example',
      '@notes.markdown',
      '@a.pdf',
      '@go.mod',
      '@docs',
      '@src/a.ts:10-20',
      '(see @package.json)',
    ],
    accepted: [
      '**@docs/a.md**',
      '**See:**@docs/a.md',
      '[@docs/a.md](docs/a.md)',
      '@./文档.md',
      '@./(app)/a.md',
      '## @docs/a.md',
      '> @docs/a.md',
      '- @docs/a.md',
      '1. @docs/a.md',
      '@./docs/a.md',
      '@src/a.ts',
      '@package.json',
      'Write `@docs/missing.md` to import.',
      '```\n@docs/missing.md\n```',
      '    @docs/missing.md',
      'Mail dev@example.com.',
      'Ask @alice or @org/team.',
      'Use @types/node and @tanstack/react-query.',
      'Pin react@18.2.0 and foo@latest.',
      'Import from @/components/Button.',
      'Use @param and @returns tags.',
      'Use @media queries.',
      'Use @app.route and @pytest.fixture.',
      'Escaped \\@docs/missing.md',
      '@docs/a.md @docs/b.md',
      'Use actions/checkout@v4.',
    ],
    tolerated: [
      'See @docs/a.md, then go.',
      '(see @docs/a.md)',
      'See @A.MD.',
      '@~/.claude/mine.md',
      '@docs/a.md\n@docs/a.md',
      '~~@docs/a.md~~',
      '- `see @docs/a.md here`',
    ],
  });
  flags('a hidden AGENTS.md', { 'CLAUDE.md': '# A\n\nUse tabs.\n', 'AGENTS.md': '# B\n\nRun the tests.\n' }, '# A');
  flags(
    'AGENTS.md hidden by local memory',
    { 'CLAUDE.local.md': '# A\n\nUse tabs.\n', 'AGENTS.md': '# B\n\nRun the tests.\n' },
    '# A',
  );
  flags(
    'AGENTS.md hidden from .claude',
    { '.claude/CLAUDE.md': '# A\n\nUse tabs.\n', 'AGENTS.md': '# B\n\nRun the tests.\n' },
    '# A',
  );
  flags(
    'AGENTS.md that is only mentioned',
    { 'CLAUDE.md': '# A\n\nSee AGENTS.md.\n', 'AGENTS.md': '# B\n\nRun the tests.\n' },
    '# A',
  );
  flags('local memory in .claude', { '.claude/CLAUDE.local.md': '# Mine\n\nUse tabs.\n' }, '# Mine');
  flags('AGENTS.local.md', { 'AGENTS.local.md': '# Mine\n\nUse tabs.\n', 'CLAUDE.md': 'Go.\n' }, '# Mine');
  flags('paths in CLAUDE.md', { 'CLAUDE.md': page('paths: src/**'), 'src/a.ts': '' }, 'paths');
  flags('memory over 4 MiB', { 'CLAUDE.md': `# Big\n\n${'Use tabs. '.repeat(430_000)}` }, '# Big');
  flags(
    'an import from the wrong base',
    { 'docs/a.md': '@docs/b.md\n', 'CLAUDE.md': '@docs/a.md\n', 'docs/b.md': 'B\n' },
    '@docs',
  );
  flags('a missing import in AGENTS.md', { 'AGENTS.md': '# A\n\n@docs/gone.md\n' }, '@docs');
  flags('a missing import in a rule', { '.claude/rules/a.md': '# A\n\n@docs/a.md\n', 'docs/a.md': 'A\n' }, '@docs');
  tolerates('an import from outside', { 'CLAUDE.md': '# A\n\n@../shared.md\n', '../shared.md': 'A\n' });
  accepts('an empty CLAUDE.md beside AGENTS.md', { 'CLAUDE.md': '', 'AGENTS.md': 'Run the tests.\n' });
  accepts('memory with CRLF', { 'CLAUDE.md': '# A\r\n\r\n@docs/a.md\r\n', ...TARGETS });
  accepts('a rule in mid-file', { 'CLAUDE.md': '# A\n\n---\n\nText.\n\n---\n' });
  for (const pattern of ['CLAUDE.md', './pkg/CLAUDE.md', '~/x/CLAUDE.md'])
    flags(
      `the exclusion ${pattern}`,
      { '.claude/settings.json': json({ claudeMdExcludes: [pattern] }), 'pkg/CLAUDE.md': 'A\n' },
      pattern,
    );
  accepts('an exclusion at any depth', {
    '.claude/settings.json': json({ claudeMdExcludes: ['**/pkg/CLAUDE.md'] }),
    'pkg/CLAUDE.md': 'A\n',
  });
});
