// Writes the rule reference from the rules themselves. With --check it only fails when the pages are out of date.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadCore } from './load-core.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const folder = join(root, 'docs/rules');

const pages = loadCore('rules/reference.ts').referencePages();
mkdirSync(folder, { recursive: true });
const read = (name) => (existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : undefined);
const stale = [...new Set([...pages.keys(), ...readdirSync(folder)])].filter((name) => read(name) !== pages.get(name));

if (process.argv.includes('--check')) {
  if (stale.length > 0) console.error(`Out of date in docs/rules: ${stale.join(', ')}. Run "npm run docs".`);
  process.exitCode = stale.length > 0 ? 1 : 0;
} else {
  for (const name of stale) {
    if (pages.has(name)) writeFileSync(join(folder, name), pages.get(name));
    else rmSync(join(folder, name));
  }
}
