import { describe } from 'vitest';
import { accepts, flags, lines, page, TARGETS } from '../../support/verdicts';

describe('rules', () => {
  lines('the header', (keys) => ({ '.claude/rules/style.md': page(keys), ...TARGETS }), {
    flagged: [
      'path: src/**',
      'Paths: src/**',
      'paths: 3',
      ['paths:\n  src: true', 'paths'],
      'paths:\n  - {src,docs}/*.ts',
      'paths: src/** docs/**',
      'paths: src\\api\\*.ts',
      'paths: /work/project/src/**',
      'paths: [**/*.ts]',
      'paths: ./src/**',
      'paths:\n  - *.ts',
      'paths:\n  - "src/**"\n  - "!src/api/**"',
      'alwaysApply: false',
    ],
    accepted: [
      'paths: "src/**/*.{ts,tsx}"',
      'paths: ["src/**", "docs/**"]',
      'paths: /src/**',
      'paths:\n  - "**/*.ts"\n  - "!**/a.ts"',
      'paths: ["*.ts", "!*.test.ts"]',
      'paths: src/**/*.ts',
      'description: Style.\npaths: src/**',
    ],
    tolerated: [
      'paths: **/*.ts',
      'paths: "**"',
      'paths: []',
      'paths:',
      'alwaysApply: true',
      'paths: SRC/**',
      'paths: lib/**',
    ],
  });
  flags('a rule in upper case', { '.claude/rules/style.MD': '# Style\n' }, '#');
  flags('a rule as text', { '.claude/rules/style.txt': '# Style\n' }, '#');
  flags('a rule after a blank line', { '.claude/rules/style.md': `\n${page('paths: src/**')}`, ...TARGETS }, '');
  accepts('a nested rule', { '.claude/rules/web/style.md': '# Style\n' });
});
