// Compares what `check` says a planted fault costs with what Claude Code does.
import { faultyServers, faultySettings } from '../generators/faulty-settings.mjs';
import { observeDecisions } from '../probes/claude-code/decisions.mjs';
import { findingsOn } from '../support/agentwright.mjs';
import { unless } from '../support/cases.mjs';
import { pool } from '../support/pool.mjs';
import { inSandbox } from '../support/sandbox.mjs';

const SETTINGS = '.claude/settings.json';

const observe = (files, options) => inSandbox({ files }, (box) => observeDecisions(box, options));

/** The errors of each content, checked as the named file of a project of its own. */
async function errorsOf(name, contents) {
  const files = Object.assign(
    {},
    ...contents.map((content, at) => ({ [`${at}/${SETTINGS}`]: {}, [`${at}/${name}`]: content })),
  );
  const errors = (await findingsOn({ files, git: false })).filter(({ severity }) => severity === 'error');
  return contents.map((_, at) => errors.filter(({ file }) => file === `${at}/${name}`));
}

function outcome(content, errors, isRefused) {
  const problem = isRefused ? 'it is refused, and `check` does not say so' : 'a false error: it is accepted';
  const rules = errors.map(({ rule }) => rule);
  return { id: JSON.stringify(content), rules, problems: unless(errors.length > 0 === isRefused, problem) };
}

async function voidFiles(count, seed) {
  const all = faultySettings();
  const step = Math.ceil(all.length / count);
  const files = all.filter((_, index) => (index + seed) % step === 0).map((variant) => ({ witness: 1, ...variant }));
  const errors = await errorsOf(SETTINGS, files);
  return pool(files, async (content, index) => {
    const { answers } = await observe({ [SETTINGS]: content }, { queries: ['get_settings'] });
    const isVoid = !answers.get_settings?.sources.some(({ settings }) => settings.witness);
    return outcome(
      content,
      errors[index].filter(({ message }) => message.includes('whole file')),
      isVoid,
    );
  });
}

async function skippedServers() {
  const servers = faultyServers();
  const mcpServers = Object.fromEntries(servers.map((server, index) => [`s${index}`, server]));
  const { init } = await observe({ '.mcp.json': { mcpServers } });
  const errors = await errorsOf(
    '.mcp.json',
    servers.map((s) => ({ mcpServers: { s } })),
  );
  const isSkipped = (index) => !init.mcp_servers.some(({ name }) => name === `s${index}`);
  return servers.map((server, index) => outcome(server, errors[index], isSkipped(index)));
}

export async function settingsFaults(_, { count = 100, seed }) {
  return [...(await voidFiles(count, seed)), ...(await skippedServers())];
}
