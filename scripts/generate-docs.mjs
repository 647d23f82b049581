// Writes what follows from the formats: the rule reference and parts of package.json.
// With --check it only fails when one of them is out of date.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { loadCore } from './load-core.mjs';
import { manifestFor } from './manifest.mjs';

const RULES = 'docs/rules';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
mkdirSync(RULES, { recursive: true });
const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);

const pages = [...loadCore('rules/reference.ts').referencePages()];
const manifest = manifestFor(JSON.parse(read('package.json')), loadCore('formats/index.ts').formats);
const wanted = new Map([
  ...pages.map(([name, text]) => [`${RULES}/${name}`, text]),
  ['package.json', `${JSON.stringify(manifest, undefined, 2)}\n`],
]);
const present = readdirSync(RULES).map((name) => `${RULES}/${name}`);
const stale = [...new Set([...wanted.keys(), ...present])].filter((path) => read(path) !== wanted.get(path));

if (process.argv.includes('--check')) {
  if (stale.length > 0) console.error(`Out of date: ${stale.join(', ')}. Run "npm run docs".`);
  process.exitCode = stale.length > 0 ? 1 : 0;
} else {
  for (const path of stale) {
    if (wanted.has(path)) writeFileSync(path, wanted.get(path));
    else rmSync(path);
  }
}
