// Re-observes a permit case file and lists every case where the runtime now decides differently.
// usage: CLAUDE_BIN=... WORK_DIR=... sh isolate.sh recheck.mjs permit.json [--each] [id-prefix]
// Cases with the same files share one process; --each gives every case its own.
import fs from 'node:fs';
import { mapLimit, observe } from './oracle.mjs';

const each = process.argv.includes('--each');
const [file, prefix = ''] = process.argv.slice(2).filter((a) => a !== '--each');
const cases = JSON.parse(fs.readFileSync(file, 'utf8')).filter((c) => c.id.startsWith(prefix));
const batches = new Map();
for (const c of cases) {
  const key = each || /\bcd /.test(c.call) ? c.id : JSON.stringify(c.files); // cd would move later calls
  batches.set(key, [...(batches.get(key) ?? []), c]);
}

let wrong = 0,
  version;
await mapLimit([...batches.values()], async (batch) => {
  const { results, init } = await observe({ files: batch[0].files, calls: batch.map((c) => c.call) });
  version ??= init?.claude_code_version;
  batch.forEach((c, i) => {
    if (results[i].decision === c.decision) return;
    wrong++;
    console.log(
      `${c.id}: ${JSON.stringify(c.call)} was ${c.decision}, is ${results[i].decision} (${results[i].reason ?? results[i].text})`,
    );
  });
});
console.log(`${cases.length - wrong} of ${cases.length} cases agree with Claude Code ${version}`);
process.exitCode = wrong ? 1 : 0;
