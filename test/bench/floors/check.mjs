// The least that any checker on Node and `yaml` does: it reads the files and parses their frontmatter.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { frontmatterOf } from './frontmatter.mjs';

for (const entry of readdirSync('.claude', { recursive: true, withFileTypes: true })) {
  if (!entry.isFile()) continue;
  const path = join(entry.parentPath, entry.name);
  if (typeof frontmatterOf(readFileSync(path, 'utf8')).get('description') === 'object') console.log(path);
}
