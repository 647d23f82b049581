import { describe } from 'vitest';
import { accepts, flags, lines, page } from '../../support/verdicts';

describe('markdown-agent', () => {
  const TASK = 'review.claude.md';
  const files = {
    'guide.md': 'Guide.\n',
    'broken.md': '{% if x %}\n',
    'src/user.ts':
      'export interface User {}\nexport default function B() {}\nexport class C<T> {}\nexport const d = 1;\n',
  };
  lines('the body', (body) => ({ [TASK]: page('model: opus', body), ...files }), {
    flagged: [
      '@./gone.md',
      '(see @./guide.md)',
      'Use @/components/x here.',
      'Edit @.gitignore now.',
      '@./src',
      '@./src/*.py',
      '@./src/user.ts#B',
      '@./src/user.ts#C',
      '@./src/user.ts:3-1',
      '@./src/user.ts:50-60',
      '<!-- @./gone.md -->',
      '{% nope %}',
      'Hi {{ _name',
      'Wow!`x` is neat',
      '@./{{ _file }}',
      '{% raw %} @./gone.md {% endraw %}',
      '@./broken.md',
      ['```yaml\ntoken: ${{ secrets.A }}\n```', 'token'],
    ],
    accepted: [
      '@./guide.md',
      '@./src/**/*.ts',
      '@./src/user.ts#User',
      '@./src/user.ts#d',
      '@./src/user.ts:1-2',
      '@https://a.test/x',
      'State: !`git status`',
      '```\n@./gone.md\n```',
      '@git:diff and @tree',
      '{% raw %}${{ secrets.A }}{% endraw %}',
      '{{ _1 | shell_escape }} {{ _args }} {{ _stdin }}',
    ],
    tolerated: ['{{ _x | nofilter }}', '{{ who }}', '@~/notes.md'],
  });
  lines('the key', (keys) => ({ [TASK]: page(keys) }), {
    flagged: [
      '_env: A=1',
      '_isolated: "no"',
      '_interactive: no',
      ['settings:\n  a: 1', 'settings'],
      '_inputs:\n  _a:\n    type: list',
      ['_inputs:\n  _a:\n    type: select', '_a'],
      '_inputs:\n  _a:\n    type: text\n    label: A',
      '_inputs: [_a]',
      'engine: codex',
      '_interactve: true',
      '_dry-run: true',
      '$1: 3',
      ['- a', '---'],
      ['engine: claude\nenv:\n  A: b', 'env:'],
      'engine: claude\nargs: [who]',
    ],
    accepted: [
      '_env:\n  A: b',
      '_isolated: false',
      '_interactive: false',
      '_subcommand: [a, b]',
      '_inputs:\n  _a:\n    type: select\n    options: [a]',
      '_system-prompt: Be brief.',
      'add-dir: [a, b]',
      'p: true',
      'description: Reviews.',
      '_cwd: .',
      'dangerously-skip-permissions: false',
    ],
  });
  accepts('a block that spans two imports', {
    [TASK]: page('_a: b', '@./open.md\n\n@./close.md'),
    'open.md': '{% if _a %}\n',
    'close.md': '{% endif %}\n',
  });
  flags(
    'Liquid two imports down',
    { [TASK]: page('model: opus', '@./docs/a.md'), 'docs/a.md': '@./b.md:2-2\n', 'docs/b.md': 'Fine.\n{% nope %}\n' },
    '@./docs',
  );
  accepts('Liquid outside the imported lines', {
    [TASK]: page('model: opus', '@./b.md:1-1'),
    'b.md': 'Fine.\n{% nope %}\n',
  });
  flags('an unclosed header', { [TASK]: '---\nmodel: opus\n\nReview.\n' }, '---');
  flags('a misspelt engine', { 'review.claud.md': page('model: opus') });
  flags('a system prompt for Copilot', { 'review.copilot.md': page('_system-prompt: Be brief.') }, '_system');
  flags('a false default', { [TASK]: page('_strict: false', '{% if _strict %}Be strict.{% endif %}') }, '{% if');
  flags('a mapping in the configuration', { '.mdflow.yaml': 'commands:\n  claude:\n    _env:\n      A: b\n' }, '_env');
  accepts('a configuration', { 'mdflow.config.yaml': 'engine: claude\ncommands:\n  claude:\n    model: opus\n' });
  accepts('a task without a header', { [TASK]: 'Review.\n' });
  accepts('plain Markdown', { 'notes.md': '@./gone.md {% if\n', 'README.zh.md': '@./gone.md\n' });
});
