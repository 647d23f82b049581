// Restarts a script with an empty environment, as an ordinary user, in a network namespace that has only loopback.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const INSIDE = process.env.AGENTWRIGHT_ISOLATED;
// The first namespace gives the right to raise loopback. The second gives up root, which Claude Code treats differently.
const ENTER = 'ip link set lo up && exec unshare --map-user=1000 --map-group=1000 env -i "$@"';

/** What `prepare` returned: `programs`, and whatever else had to be fetched. */
export function prepared() {
  const addresses = Object.values(os.networkInterfaces()).flat();
  if (!INSIDE || addresses.some(({ internal }) => !internal)) throw new Error('Call isolate() before any probe.');
  return JSON.parse(INSIDE);
}

/** Returns only inside the isolation. Outside, it calls `prepare`, runs the script again, and exits as that does. */
export function isolate(prepare) {
  if (INSIDE) return prepared();
  if (fs.existsSync('/etc/claude-code')) throw new Error('Managed settings on this host would colour the results.');
  const setting = JSON.stringify(prepare());
  const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'conformance-')));
  const environment = [
    'PATH=/usr/bin:/bin',
    `TMPDIR=${scratch}`,
    `JOBS=${process.env.JOBS ?? os.availableParallelism()}`,
    `AGENTWRIGHT_ISOLATED=${setting}`,
  ];
  const { status, error } = spawnSync('unshare', ['-rn', 'sh', '-c', ENTER, 'sh', ...environment, ...process.argv], {
    stdio: 'inherit',
  });
  fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  if (error) throw new Error(`The probes need Linux with unshare and ip: ${error.message}`);
  process.exit(status ?? 2);
}
