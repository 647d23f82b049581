import { withModel } from '../support/mock.mjs';

const OFFLINE = { OPENCODE_DISABLE_MODELS_FETCH: '1', OPENCODE_DISABLE_AUTOUPDATE: '1', OPENCODE_PURE: '1' };

export function run(box, args) {
  return withModel(/completions/, undefined, (url) => {
    const mock = {
      npm: '@ai-sdk/openai-compatible',
      options: { baseURL: `${url}/v1`, apiKey: 'dummy' },
      models: { m: {} },
    };
    box.put({ '~/.config/opencode/opencode.json': { model: 'mock/m', provider: { mock } } });
    return box.run('opencode', args, OFFLINE);
  });
}

export async function list(box) {
  const { code, out, err } = await run(box, ['debug', 'config']);
  if (code !== 0) return { error: [`does not start: ${err}`] };
  const skills = JSON.parse((await run(box, ['debug', 'skill'])).out);
  const { agent = {} } = JSON.parse(out);
  return {
    agent: Object.keys(agent),
    // An agent whose frontmatter does not parse still loads, without any of its keys.
    described: Object.keys(agent).filter((name) => agent[name].description),
    skill: skills.filter(({ location }) => location.startsWith(box.root)).map(({ name }) => name),
  };
}

/** Whether an agent's call `runs` or `is refused`. The debug command answers every question with yes. */
export async function attempt(box, agent, [tool, parameters]) {
  const { code, err } = await run(box, [
    'debug',
    'agent',
    agent,
    '--tool',
    tool,
    '--params',
    JSON.stringify(parameters),
  ]);
  if (code === 0) return 'runs';
  return /rule which prevents you|is disabled for agent/.test(err) ? 'is refused' : `fails: ${err}`;
}

export async function letsThrough(box, commands) {
  const outcomes = [];
  for (const command of commands) outcomes.push(await attempt(box, 'build', ['bash', { command, description: 'd' }]));
  return outcomes.map((outcome) => outcome === 'runs');
}
