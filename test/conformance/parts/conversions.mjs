// Converts published Claude Code setups to a runtime, and from there back. The real program must list every skill and
// agent that was written, report no load error, and refuse a denied command.

import fs from 'node:fs';
import path from 'node:path';
import { DENIED, inertCopy } from '../generators/inert-setup.mjs';
import { listing, PROBES } from '../probes/index.mjs';
import { agentwright } from '../support/agentwright.mjs';
import { unless } from '../support/cases.mjs';
import { prepared } from '../support/isolation.mjs';
import { pool } from '../support/pool.mjs';
import { inSandbox } from '../support/sandbox.mjs';

export const SETUPS = ['claude-flow@3.43.0', 'oh-my-claude-sisyphus@5.5.0'];

const WRITTEN = [
  ['skill', /^(?:\.\w+\/)?skills\/([^/]+)\/SKILL\.md$/],
  ['agent', /^\.openclaw\/workspace-([^/]+)\/AGENTS\.md$/],
  ['agent', /^\.\w+\/agents\/([^/.]+)\.(?:agent\.md|md|toml)$/],
];

/** Widenings are accepted, so that every subagent is written and has to load. */
const convert = (box, source, from, to) =>
  agentwright(box, 'convert', source, '--from', from, '--to', to, '--accept-wider');

async function loadProblems(box, runtime, { written }) {
  const expected = WRITTEN.flatMap(([kind, pattern]) =>
    written.flatMap((file) => pattern.exec(file)?.[1] ?? []).map((name) => `${kind} ${name}`),
  );
  const lines = await listing(runtime, box);
  return [
    ...unless(expected.length > 0, 'nothing was written'),
    ...expected.filter((line) => !lines.includes(line)).map((line) => `not listed: ${line}`),
    ...lines.filter((line) => line.startsWith('error ')),
  ];
}

async function denyProblems(box, runtime) {
  const [permitted, forbidden] = await PROBES[runtime].letsThrough(box, ['touch permitted', 'touch forbidden']);
  return [...unless(permitted, 'the allowed command did not run'), ...unless(!forbidden, 'the denied command ran')];
}

function lostDenyProblems(box, { losses }) {
  const lineOf = ({ file, line }) => fs.readFileSync(path.resolve(box.root, file), 'utf8').split('\n')[line - 1];
  const isReported = losses.some((loss) => loss.kind === 'unenforced' && lineOf(loss).includes(DENIED));
  return unless(isReported, 'the deny rule is not reported as unenforced');
}

async function roundTrip(spec, runtime, [source, there, back]) {
  inertCopy(prepared().packages[spec], source);
  const forth = await convert(there, source.root, 'claude-code', runtime);
  const home = await convert(back, there.root, runtime, 'claude-code');
  // The others have no project file that denies one command.
  const canDeny = 'letsThrough' in PROBES[runtime];
  return [
    {
      id: `${spec} to ${runtime}`,
      problems: [
        ...(await loadProblems(there, runtime, forth)),
        ...(canDeny ? await denyProblems(there, runtime) : lostDenyProblems(there, forth)),
      ],
    },
    {
      id: `${spec} from ${runtime} to claude-code`,
      problems: [
        ...(await loadProblems(back, 'claude-code', home)),
        ...(canDeny ? await denyProblems(back, 'claude-code') : []),
      ],
    },
  ];
}

export async function conversions(runtime, { only }) {
  const outcomes = await pool(
    SETUPS.filter((spec) => only.test(spec)),
    (spec) =>
      inSandbox({}, (source) =>
        inSandbox({}, (there) => inSandbox({}, (back) => roundTrip(spec, runtime, [source, there, back]))),
      ),
  );
  return outcomes.flat();
}
