// Builds dist/: the programs, a file for each library that loads on demand, and a validator for each schema.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { compileSchemas } from './compile-schemas.mjs';

const root = join(dirname(fileURLToPath(import.meta.url)), '..');
const dist = join(root, 'dist');

const common = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  mainFields: ['module', 'main'],
  minifyWhitespace: true,
  minifySyntax: true,
  logLevel: 'warning',
  // The package's Node build cannot be tree-shaken, and it reads the environment for every token.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
};

const libraries = new Map();
const librariesOnDemand = {
  name: 'libraries-on-demand',
  setup({ onResolve }) {
    onResolve({ filter: /^#/ }, ({ path, importer }) =>
      importer.includes('node_modules') ? undefined : { path, external: true },
    );
    onResolve({ filter: /^[^.#]/ }, ({ path, importer }) => {
      if (!/core[\\/]libraries\.ts$/.test(importer) || path.startsWith('node:')) return undefined;
      const name = path.replace(/^@/, '').replaceAll('/', '-');
      libraries.set(name, path);
      return { path: `./libraries/${name}.js`, external: true };
    });
  },
};

/** Re-exporting through `require` keeps a CommonJS library's own shape. */
const reexports = {
  name: 'reexports',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^library:/ }, ({ path }) => ({ path: path.slice('library:'.length), namespace: 'library' }));
    onLoad({ filter: /./, namespace: 'library' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
      resolveDir: root,
    }));
  },
};

/** Libraries load these modules at once, for functions that we call rarely or never, and each costs milliseconds. */
const DEFERRED = {
  child_process: ['fork', 'spawn', 'spawnSync'],
  crypto: ['randomBytes', 'randomUUID'],
  'js-yaml': ['safeDump', 'safeLoad'],
};
const deferredModules = {
  name: 'deferred-modules',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(?:node:)?(?:child_process|crypto|js-yaml)$/ }, ({ path, importer, resolveDir }) =>
      /[\\/](?:commander|gray-matter|vscode-jsonrpc|vscode-languageserver)[\\/]/.test(importer)
        ? { path: path.replace('node:', ''), namespace: 'deferred', pluginData: resolveDir }
        : undefined,
    );
    onLoad({ filter: /./, namespace: 'deferred' }, ({ path, pluginData: resolveDir }) => ({
      contents: DEFERRED[path]
        .map((name) => `exports.${name} = (...args) => require('${path}').${name}(...args);`)
        .join('\n'),
      resolveDir,
    }));
  },
};

/** Two things that slow a start: Node's resolver of `#` names, and one wide character, which doubles the source in V8. */
const quickToLoad = {
  name: 'quick-to-load',
  setup({ initialOptions, onEnd }) {
    onEnd(({ errors }) => {
      if (errors.length > 0) return;
      for (const name of Object.keys(initialOptions.entryPoints)) {
        const path = join(dist, `${name}.js`);
        const code = readFileSync(path, 'utf8')
          .replace(/(?<=\brequire\(["`])#/g, './')
          .replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
        writeFileSync(path, code);
      }
    });
  },
};

/** `check` neither converts nor scaffolds, and starts faster without that code. */
const readingOnly = {
  name: 'reading-only',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\.\/(?:convert|scaffolds)$/ }, ({ importer }) =>
      /[\\/]formats[\\/][^\\/]+[\\/]index\.ts$/.test(importer) ? { path: 'writers', namespace: 'left-out' } : undefined,
    );
    onLoad({ filter: /./, namespace: 'left-out' }, () => ({ contents: 'export let converter, scaffolds;' }));
  },
};

const programs = {
  ...common,
  external: ['vscode'],
  outdir: dist,
  plugins: [librariesOnDemand, deferredModules, quickToLoad],
};

rmSync(dist, { recursive: true, force: true });
await Promise.all([
  build({
    ...programs,
    entryPoints: {
      cli: 'server/src/cli/main.ts',
      server: 'server/src/lsp/main.ts',
      extension: 'client/src/extension.ts',
    },
  }),
  // Short names compile faster. The long-running programs keep theirs, for readable stack traces in their logs.
  build({
    ...programs,
    minifyIdentifiers: true,
    entryPoints: { 'cli-all': 'server/src/cli/main-all.ts', 'yaml-worker': 'server/src/cli/yaml-worker.ts' },
  }),
  build({
    ...programs,
    plugins: [...programs.plugins, readingOnly],
    minifyIdentifiers: true,
    entryPoints: { 'cli-check': 'server/src/cli/main-check.ts' },
  }),
  compileSchemas(join(root, 'schemas'), { ...common, outdir: join(dist, 'schemas') }),
]);
await build({
  ...common,
  entryPoints: Object.fromEntries([...libraries].map(([name, path]) => [name, `library:${path}`])),
  outdir: join(dist, 'libraries'),
  plugins: [reexports, deferredModules],
});
