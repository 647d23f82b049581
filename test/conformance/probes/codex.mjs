import readline from 'node:readline';
import { withModel } from '../support/mock.mjs';
import { captures, jsonLines, textOf } from '../support/text.mjs';

const configFor = (url) => `model_provider = "mock"
[model_providers.mock]
name = "mock"
base_url = "${url}/v1"
env_key = "K"
[projects."{{root}}"]
trust_level = "trusted"
`;

export function run(box, args, reply) {
  return withModel(/responses/, reply, (url) => {
    box.put({ '~/.codex/config.toml': configFor(url) });
    return box.run('codex', args, { K: 'dummy' });
  });
}

/** One request to the app server. */
export async function query(box, method) {
  const { child, ended } = box.start('codex', ['app-server']);
  const messages = [
    { id: 1, method: 'initialize', params: { clientInfo: { name: 'probe', version: '1' } } },
    { method: 'initialized' },
    { id: 2, method, params: {} },
  ];
  for (const message of messages) child.stdin.write(`${JSON.stringify(message)}\n`);
  child.stderr.resume();
  let answer;
  for await (const line of readline.createInterface(child.stdout)) {
    const { id, result } = JSON.parse(line);
    if (id !== 2) continue;
    answer = result;
    child.stdin.end();
  }
  await ended;
  return answer;
}

const MARKETPLACE = '.agents/plugins/marketplace.json';

/** Installs what the project's marketplace offers. A project that is a plugin itself gets a marketplace for that. */
async function installPlugins(box) {
  const isPlugin = box.has('.codex-plugin') || box.has('plugin.json');
  if (!box.has(MARKETPLACE) && !isPlugin) return { plugin: [], error: [] };
  const name = /"name": ?"([\w.-]+)"/.exec(box.read('plugin.json') || box.read('.codex-plugin/plugin.json'))?.[1];
  if (!box.has(MARKETPLACE))
    box.put({ [MARKETPLACE]: { name: 'own', plugins: [{ name: name ?? 'kit', source: './' }] } });
  const plugin = (...args) => box.run('codex', ['plugin', ...args]);
  const runs = [await plugin('marketplace', 'add', '.')];
  const { available } = JSON.parse((await plugin('list', '--available', '--json')).out);
  // Only local ones, since nothing can be fetched.
  const ids = available.filter(({ source }) => source.source === 'local').map(({ pluginId }) => pluginId);
  for (const id of ids) runs.push(await plugin('add', id));
  return { plugin: ids, error: runs.flatMap(({ err }) => captures(err, /^Error: (.*)/gm)) };
}

export async function list(box) {
  const { out, err, requests } = await run(box, ['exec', '--json', '-m', 'mock', 'hi']);
  if (requests.length === 0) return { error: [`does not start: ${err}`] };
  const installed = await installPlugins(box);
  // The model is not offered a manual-only skill, so the whole list is asked for.
  const [{ skills }] = (await query(box, 'skills/list')).data;
  const roles = textOf(requests[0].tools).split('Available roles:')[1] ?? '';
  const notices = jsonLines(out)
    .flatMap(({ item }) => (item?.type === 'error' ? item.message : []))
    .filter((text) => !text.startsWith('Model metadata'));
  const isRefusal = (text) => /^(Ignoring malformed|failed)/.test(text);
  return {
    skill: skills.filter(({ scope }) => scope !== 'system').map(({ name }) => name),
    agent: captures(roles.split(/^default: \{$/m)[0], /^(.+): \{$/gm),
    plugin: installed.plugin,
    error: [...installed.error, ...captures(err, /(failed to load skill .*)/g), ...notices.filter(isRefusal)],
    warning: notices.filter((text) => !isRefusal(text)),
  };
}

/** What the project's command rules say: `allow`, `prompt`, `forbidden` or nothing. */
export async function ruling(box, command) {
  const rules = box.filesIn('.codex/rules').flatMap((file) => ['--rules', file]);
  const { out } = await box.run('codex', ['execpolicy', 'check', ...rules, '--', ...command.split(' ')]);
  return JSON.parse(out).decision;
}

/** Has the model run each command. Gives their `outputs` and the `requests`. */
export async function attempt(box, commands) {
  const outputsIn = (request) => request?.input.filter(({ type }) => type === 'function_call_output') ?? [];
  const { requests } = await run(box, ['exec', '-m', 'mock', 'hi'], (request) => {
    const step = outputsIn(request).length;
    const cmd = commands[step];
    const item = cmd
      ? { type: 'function_call', call_id: `call${step}`, name: 'exec_command', arguments: JSON.stringify({ cmd }) }
      : { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Done.' }] };
    const response = { id: 'r' };
    return {
      events: [
        { type: 'response.created', response },
        { type: 'response.output_item.done', item },
        { type: 'response.completed', response },
      ],
    };
  });
  return { requests, outputs: outputsIn(requests.at(-1)).map(({ output }) => textOf(output)) };
}

export const letsThrough = (box, commands) =>
  Promise.all(commands.map(async (command) => (await ruling(box, command)) !== 'forbidden'));
