// Compares `agentwright context FILE` with what Claude Code sends after reading FILE, over generated layouts.
// Usage: CLAUDE_BIN=… sh probes/load/isolate.sh nested-context.mjs [LAYOUTS] [FIRST_SEED]
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { observe, pool, textOf } from './probes/load/lib.mjs';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const [layouts = 100, firstSeed = 1] = process.argv.slice(2).map(Number);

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

/** Each file holds one MARKnn word, so a request shows which files it carries and in what order. */
function generate(seed) {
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
  if (chance(0.2)) files['~/.claude.json'] = '{"projects":{"{{ROOT}}":{"hasClaudeMdExternalIncludesApproved":true}}}';
  return { files, cwd, source };
}

async function sentByRuntime({ files, cwd, source }) {
  const { requests } = await observe({
    files,
    cwd,
    steps: [{ name: 'Read', input: { file_path: `{{ROOT}}/${source}` } }],
  });
  const owner = (mark) => Object.keys(files).find((name) => files[name].includes(mark));
  const [before, after] = requests.map((request) =>
    [...new Set(textOf(request.messages).match(/MARK\d\d/g))].map(owner),
  );
  return { start: before, file: after.filter((name) => !before.includes(name)) };
}

function listedByUs({ files, cwd, source }) {
  const base = fs.realpathSync(fs.mkdtempSync(path.join(process.env.WORK, 'ours-')));
  const [root, home] = [path.join(base, 'outer/project'), path.join(base, 'home')];
  const locate = (name, from = root) =>
    name.startsWith('~/') ? path.join(home, name.slice(2)) : path.resolve(from, name);
  for (const [name, text] of Object.entries({ ...files, '.git/HEAD': '' })) {
    fs.mkdirSync(path.dirname(locate(name)), { recursive: true });
    fs.writeFileSync(locate(name), text.replaceAll('{{ROOT}}', root));
  }
  const args = [CLI, 'context', locate(source), '--format', 'json'];
  const { loaded } = JSON.parse(execFileSync(process.execPath, args, { cwd: locate(cwd), env: { HOME: home } }));
  fs.rmSync(base, { recursive: true });
  const owner = ({ file }) => Object.keys(files).find((name) => locate(name) === locate(file, locate(cwd)));
  const names = (trigger) => loaded.filter((entry) => entry.trigger === trigger).map(owner);
  return { start: names('start'), file: names('file') };
}

const totals = { agreed: 0, start: 0, file: 0 };
const seeds = Array.from({ length: layouts }, (_, index) => firstSeed + index);
await pool(seeds, async (seed) => {
  const layout = generate(seed);
  const [theirs, ours] = [await sentByRuntime(layout), listedByUs(layout)];
  const differing = ['start', 'file'].filter((phase) => theirs[phase].join() !== ours[phase].join());
  for (const phase of differing) {
    console.log(`DIFFERS seed ${seed}, ${phase} (in ${layout.cwd}, reading ${layout.source})`);
    console.log(`  sent   ${theirs[phase].join(' ')}\n  listed ${ours[phase].join(' ')}`);
  }
  if (layouts === 1) console.log(layout.files);
  if (differing.length === 0) totals.agreed++;
  totals.start += theirs.start.length;
  totals.file += theirs.file.length;
});
console.log(
  `${totals.agreed}/${layouts} layouts agree; ${totals.start} files sent at start-up, ${totals.file} after the read`,
);
process.exitCode = totals.agreed === layouts ? 0 : 1;
