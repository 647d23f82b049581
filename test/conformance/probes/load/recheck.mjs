// Re-observes case files and prints every case the runtime disagrees with.
// Usage (through isolate.sh): recheck.mjs <cases.json>... [--only=<regex on id>] [--show]
import fs from 'node:fs';
import { observe, pool, textOf } from './lib.mjs';

const args = process.argv.slice(2);
const only = new RegExp(args.find((a) => a.startsWith('--only='))?.slice(7) ?? '');

/** Context case: each file holds one MARKnn word, so the first request shows which files loaded and in what order. */
function contextProblems(c, run) {
  const text = textOf(run.requests[0]?.messages);
  const loaded = Object.entries(c.files)
    .map(([file, content]) => ({ file, at: text.indexOf(content.match(/MARK\d\d/)?.[0] ?? '\0') }))
    .filter((f) => f.at >= 0)
    .sort((a, b) => a.at - b.at)
    .map((f) => f.file);
  if (!run.requests.length) return ['no request was sent'];
  return JSON.stringify(loaded) === JSON.stringify(c.loaded) ? [] : [`loaded ${JSON.stringify(loaded)}`];
}

/** The texts a check case can make claims about. */
function views({ code, requests, init, debug, stdout, stderr }) {
  const facts = (init?.slash_commands ?? [])
    .map((n) => `command=${n};`)
    .concat((init?.agents ?? []).map((n) => `agent=${n};`));
  facts.push(`exit=${code};`, `requests=${requests.length};`);
  for (const r of requests) {
    const who = r.main ? 'main' : 'sub';
    const tools = (r.tools ?? []).map((t) => t.name);
    facts.push(
      `${who}.model=${r.model};`,
      `${who}.effort=${r.output_config?.effort};`,
      `${who}.tools=${tools};`,
      ...tools.map((t) => `${who}.tool=${t};`),
    );
  }
  return {
    start: textOf(requests[0]?.messages),
    sent: textOf(requests),
    facts: facts.join('\n'),
    log: [debug, stdout, stderr].join('\n'),
  };
}

/** Check case: probe.assert is a list of [view, "has" | "lacks", text]. */
function checkProblems(c, run) {
  if (!run.init && !c.probe.argv) return ['the client did not start'];
  const v = views(run);
  if (args.includes('--show')) console.log(v.facts, '\n', textOf(run.requests.map((r) => r.messages)));
  return c.probe.assert
    .filter(([view, op, text]) => v[view].includes(text) !== (op === 'has'))
    .map((a) => `not true: ${JSON.stringify(a)}`);
}

for (const file of args.filter((a) => !a.startsWith('--'))) {
  const cases = JSON.parse(fs.readFileSync(file, 'utf8')).filter((c) => only.test(c.id));
  let version;
  const agreed = await pool(cases, async (c) => {
    const run = await observe({ files: c.files, symlinks: c.symlinks, cwd: c.cwd, ...c.probe });
    version ??= run.init?.claude_code_version;
    const problems = (c.loaded ? contextProblems : checkProblems)(c, run);
    for (const p of problems) console.log(`DIFFERS ${c.id}: ${p}`);
    return !problems.length;
  });
  console.log(`${file}: ${agreed.filter(Boolean).length}/${cases.length} agree with Claude Code ${version}`);
  if (agreed.includes(false)) process.exitCode = 1;
}
