// Runs VS Code as code-server on loopback and opens it in Chromium: the way to a real editor on a machine without a desktop.
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.tips.enabled': false,
  'telemetry.telemetryLevel': 'off',
  'extensions.autoCheckUpdates': false,
  'json.schemaDownload.enable': false,
  'npm.fetchOnlinePackageInfo': false,
  'git.enabled': false,
  'chat.disableAIFeatures': true,
  'files.autoSave': 'off',
  'files.refactoring.autoSave': false,
};

const BROWSER_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

const giveUp = () => process.exit(1);

function findChromium() {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) =>
    ['chromium', 'chromium-browser'].map((name) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM.');
  return found;
}

function listeningAddress(server) {
  return new Promise((resolve, reject) => {
    let output = '';
    server.stdout.on('data', (chunk) => {
      output += chunk;
      const address = /listening on http:\/\/([\d.]+:\d+)/.exec(output)?.[1];
      if (address) resolve(address);
    });
    server.on('exit', () => reject(new Error(`code-server did not start:\n${output}`)));
  });
}

/** `prefix` is a conda environment with code-server, and `scratch` an empty folder for the editor's state. */
export async function startEditor({
  prefix,
  scratch,
  home,
  settings = {},
  vsix,
  trusted = true,
  viewport = { width: 1400, height: 860 },
}) {
  mkdirSync(join(scratch, 'data/User'), { recursive: true });
  writeFileSync(join(scratch, 'data/User/settings.json'), JSON.stringify({ ...QUIET_SETTINGS, ...settings }));
  const node = join(prefix, 'bin/node');
  const args = [
    join(prefix, 'share/code-server/out/node/entry.js'),
    ...[
      '--config',
      join(scratch, 'config.yaml'),
      '--user-data-dir',
      join(scratch, 'data'),
      '--extensions-dir',
      join(scratch, 'extensions'),
    ],
  ];
  const env = { PATH: process.env.PATH, HOME: home, EXTENSIONS_GALLERY: '{}', XDG_DATA_HOME: scratch };
  if (vsix) execFileSync(node, [...args, '--install-extension', vsix], { env, stdio: 'ignore' });
  const flags = [
    '--bind-addr',
    '127.0.0.1:0',
    '--auth',
    'none',
    '--disable-telemetry',
    '--disable-update-check',
    '--disable-proxy',
  ];
  if (trusted) flags.push('--disable-workspace-trust');
  const server = spawn(node, [...args, ...flags], { env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
  const stopServer = () => process.kill(-server.pid, 'SIGKILL');
  process.once('exit', stopServer);
  for (const signal of ['SIGINT', 'SIGTERM']) process.off(signal, giveUp).once(signal, giveUp);
  const address = await listeningAddress(server);
  const browser = await chromium.launch({ executablePath: findChromium(), args: BROWSER_FLAGS });
  const page = await browser.newPage({ viewport });
  return {
    page,
    /** `payload` maps the workbench's start options to paths on this machine. */
    open(folder, payload = {}) {
      const pairs = Object.entries(payload).map(([key, path]) => [key, `vscode-remote://${address}${path}`]);
      return page.goto(`http://${address}/?${new URLSearchParams({ folder, payload: JSON.stringify(pairs) })}`);
    },
    async stop() {
      await browser.close();
      process.off('exit', stopServer);
      stopServer();
    },
  };
}
