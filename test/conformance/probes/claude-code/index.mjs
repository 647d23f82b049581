import { captures } from '../../support/text.mjs';
import { loggedFaults } from './debug-log.mjs';
import { observeDecisions } from './decisions.mjs';
import { observeRequests } from './requests.mjs';

export const run = (box, args) => observeRequests(box, { args });

async function pluginErrors(box) {
  if (!box.has('.claude-plugin')) return [];
  const { code, out } = await observeRequests(box, { argv: ['plugin', 'validate', '.'] });
  return code === 0 ? [] : [`plugin validate: ${captures(out, /❯ (.*)/g).join('; ')}`];
}

/** Its built-in skills and agents are listed too. */
export async function list(box) {
  const { init, err } = await observeRequests(box);
  if (!init) return { error: [`does not start: ${err}`] };
  return {
    skill: [...init.skills, ...init.slash_commands],
    agent: init.agents,
    server: init.mcp_servers.map(({ name }) => name),
    error: [...loggedFaults(box), ...(await pluginErrors(box))],
  };
}

export async function letsThrough(box, commands) {
  const calls = commands.map((command) => `Bash(${command})`);
  const { results } = await observeDecisions(box, {
    calls,
    args: ['--allowedTools', 'Bash', '--permission-mode', 'default'],
  });
  return results.map(({ decision }) => decision === 'allow');
}
