import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CLI } from '../support/cli';

const folder = import.meta.dirname;

it.each(readdirSync(folder).filter((name) => name.endsWith('.json')))(
  'answers every case of %s through the built CLI',
  async (name) => {
    const output = await new Promise((resolve) =>
      execFile(process.execPath, [join(folder, 'run.mjs'), '--cli', CLI, join(folder, name)], (_, stdout) =>
        resolve(stdout),
      ),
    );
    expect(output).toMatch(/^[1-9]\d* passed, 0 failed\n$/);
  },
  900_000,
);
