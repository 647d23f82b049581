// Runs the editor suite: in desktop VS Code, or in each code-server whose folder is given.
// Usage: node test/editor/run.mjs [--restricted] [--verbose] [--grep TEXT] [CODE_SERVER_FOLDER...]
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { runTests } from '@vscode/test-electron';
import { buildSync } from 'esbuild';
import { QUIET_SETTINGS, startEditor } from './code-server.mjs';
import { WORKSPACE } from './workspace.mjs';

const TIME_LIMIT = 15 * 60_000;
const root = join(import.meta.dirname, '../..');
const suite = join(root, '.vscode-test/suite.js');
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { restricted: { type: 'boolean' }, verbose: { type: 'boolean' }, grep: { type: 'string' } },
});

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

async function onDesktop({ scratch, folder, home }) {
  write(join(scratch, 'data/User/settings.json'), JSON.stringify(QUIET_SETTINGS));
  const launchArgs = [folder, '--disable-extensions', `--user-data-dir=${join(scratch, 'data')}`];
  const extensionTestsEnv = { HOME: home, USERPROFILE: home };
  return runTests({ extensionDevelopmentPath: root, extensionTestsPath: suite, launchArgs, extensionTestsEnv });
}

async function inBrowser({ scratch, folder, home }, prefix) {
  const editor = await startEditor({ prefix, scratch, home, trusted: !values.restricted });
  try {
    let finish;
    const finished = new Promise((resolve) => (finish = resolve));
    await editor.page.exposeFunction('codeAutomationLog', (_level, [first, ...rest]) => {
      if (first === 'suite:') console.log(...rest);
      else if (values.verbose) console.log(first, ...rest);
    });
    await editor.page.exposeFunction('codeAutomationExit', finish);
    await editor.open(folder, { extensionDevelopmentPath: root, extensionTestsPath: suite });
    return await Promise.race([finished, sleep(TIME_LIMIT, 1, { ref: false })]);
  } finally {
    await editor.stop();
  }
}

buildSync({
  entryPoints: [join(import.meta.dirname, 'suite/index.ts')],
  outfile: suite,
  bundle: true,
  platform: 'node',
  external: ['vscode', 'mocha'],
  define: { GREP: JSON.stringify(values.grep ?? ''), RESTRICTED: String(values.restricted ?? false) },
});

for (const prefix of positionals.length > 0 ? positionals : [undefined]) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'agentwright-editor-')));
  const places = { scratch, folder: join(scratch, 'my project'), home: join(scratch, 'home') };
  mkdirSync(places.home);
  for (const [path, text] of Object.entries(WORKSPACE)) write(join(places.folder, path), text);
  const status = await (prefix ? inBrowser(places, prefix) : onDesktop(places));
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  if (status !== 0) process.exitCode = 1;
}
