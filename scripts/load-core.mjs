import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

/** The exports of a TypeScript module under server/src/core, for a script. */
export function loadCore(name) {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL(`../server/src/core/${name}`, import.meta.url))],
    bundle: true,
    write: false,
    platform: 'node',
    packages: 'external',
  });
  const module = { exports: {} };
  new Function('module', 'exports', 'require', outputFiles[0].text)(
    module,
    module.exports,
    createRequire(import.meta.url),
  );
  return module.exports;
}
