// Layouts of memory files, rules and imports, with a source file to read.
import path from 'node:path';
import fc from 'fast-check';

const FOLDERS = ['..', '.', 'app', 'app/api', 'app/api/v1', 'lib'];
const SOURCES = ['app/api/v1/user.ts', 'app/api/v1/user.test.ts', 'app/api/Route.TSX', 'app/main.py'];
const NOTES = ['docs/a.md', 'docs/b c.md', 'app/d.md', 'app/api/e.txt', 'docs/f.mdx', '../g.md', '~/h.md'];
const SCOPES = [
  '"*.ts"',
  '**/*.{ts,tsx}',
  '["api/**"]',
  'lib/**, app/**',
  '"/app/api"',
  '"./app/**"',
  '["**/*.ts", "!**/*.test.ts"]',
  '["app/**", "!**/*.test.ts"]',
  '"v1/*"',
  '"*.py"',
  '"**"',
  '\n  - **/*.ts',
];
const SENTENCES = [
  '@X',
  'See @X.',
  '- `read @X first`',
  '**@X**',
  '(@X)',
  '`@X`',
  '<div>\n@X\n</div>',
  '> Follow @X now',
];
const BOTH_KINDS = {
  pluginConfigs: { 'agents-md@builtin': { options: { instructionFiles: 'claude-md-and-agents-md' } } },
};

export function memoryLayout(seed) {
  const draws = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 2000 });
  const chance = (share) => draws.pop() < share * 10_000;
  const pick = (choices) => choices[draws.pop() % choices.length];
  const some = (folder, share, ...names) => names.filter(() => chance(share)).map((name) => path.join(folder, name));
  const rules = ['one.md', 'two.md', 'web/three.md'].map((name) => `.claude/rules/${name}`);
  const memoryShare = pick([0, 0.1, 0.35, 0.35]);
  const names = [
    ...some('~', 0.4, '.claude/CLAUDE.md', ...rules),
    ...FOLDERS.flatMap((folder) => [
      ...some(folder, memoryShare, 'CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md'),
      ...some(folder, 0.3, 'AGENTS.md', '.claude/AGENTS.md', ...rules),
    ]),
    ...NOTES,
  ];
  const importLine = (from) => {
    const target = pick(chance(0.8) ? NOTES : names);
    const located = (name) => path.resolve('/outer/project', name.replace(/^~/, '/home'));
    const written = target.startsWith('~') ? target : path.relative(path.dirname(located(from)), located(target));
    return `\n${pick(SENTENCES).replace('X', written.replaceAll(' ', '\\ '))}\n`;
  };
  const [cwd, source] = [pick(['.', '.', 'app']), pick(SOURCES)];
  const files = { [source]: 'source\n' };
  for (const [index, name] of names.entries()) {
    const header = chance(name.includes('/rules/') ? 0.65 : 0.1) ? `---\npaths: ${pick(SCOPES)}\n---\n` : '';
    const imports = [0.5, 0.25].filter(chance).map(() => importLine(name));
    files[name] = `${header}MARK${String(index).padStart(2, '0')}\n${imports.join('')}`;
  }
  if (chance(0.2)) files['~/.claude/settings.json'] = JSON.stringify(BOTH_KINDS);
  if (chance(0.2)) {
    const claudeMdExcludes = [pick(['**/api/CLAUDE.md', '**/docs/*.md', '**/rules/one.md', '**/AGENTS.md'])];
    files[path.join(cwd, '.claude/settings.json')] = JSON.stringify({ claudeMdExcludes });
  }
  if (chance(0.2)) files['~/.claude.json'] = '{"projects":{"{{root}}":{"hasClaudeMdExternalIncludesApproved":true}}}';
  return { files, cwd, source };
}
