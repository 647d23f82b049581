// An error says that the program refuses something. So it must refuse the `wrong` example and accept the `right` one.
import { PINNED } from '../pinned.mjs';
import { findingsOn } from '../support/agentwright.mjs';
import { pool } from '../support/pool.mjs';
import { acceptance, refusal } from '../support/refusals.mjs';
import { allRules } from '../support/rules.mjs';

const OWN_FILE = {
  'claude-code': /\.claude(?:-plugin)?\/|^\.mcp\.json/,
  codex: /\.codex(?:-plugin)?\//,
  'gemini-cli': /\.gemini\//,
  copilot: /\.github\//,
  opencode: /\.opencode\/|opencode\.json/,
  openclaw: /\.openclaw\//,
};

function observedErrors() {
  return allRules().filter(({ severity, evidence }) => severity === 'error' && evidence.basis === 'observed');
}

function projectOf(example) {
  const entries = Object.entries(example);
  const links = entries.filter(([, text]) => text.startsWith('-> '));
  return {
    files: Object.fromEntries(entries.filter((entry) => !links.includes(entry))),
    symlinks: Object.fromEntries(links.map(([name, text]) => [name, text.slice(3)])),
  };
}

async function problemsOf(runtime, { id, examples }) {
  const [wrong, right] = [projectOf(examples.wrong), projectOf(examples.right)];
  const accepted = await acceptance(runtime, right);
  // The example may show the rule's milder form, which claims no refusal.
  const isError = (await findingsOn(wrong)).some(({ rule, severity }) => rule === id && severity === 'error');
  return [...accepted.problems, ...(isError ? await refusal(runtime, wrong, accepted) : [])];
}

/** A rule that holds across runtimes goes to the one whose files its example has. */
function isAbout(runtime, { evidence, examples }) {
  const isNamed = evidence.source.includes(PINNED[runtime].name) || evidence.source.includes('runtimes.md');
  return isNamed && Object.keys(examples.wrong).some((name) => OWN_FILE[runtime].test(name));
}

export function ruleExamples(runtime, { only }) {
  const own = observedErrors().filter((rule) => only.test(rule.id) && isAbout(runtime, rule));
  return pool(own, async (rule) => ({ id: rule.id, rules: [rule.id], problems: await problemsOf(runtime, rule) }));
}
