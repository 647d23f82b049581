import { createHash } from 'node:crypto';
import { withModel } from '../support/mock.mjs';
import { captures, textOf } from '../support/text.mjs';

const MODEL = ['-m', 'gemini-2.5-pro'];
const EXTENSION = 'gemini-extension.json';
const AGENT_ERROR =
  /Agent loading error: (.*(?:\n(?:\(Local Agent\)|Unrecognized key|[\w.]+: (?:Invalid|Name|Required|Expected)).*)*)/g;
const OTHER_ERROR =
  /(Skipping extension .*|Skipping invalid command file: \S+|Failed to parse TOML file \S+|Failed to import .*|Invalid hook event name.*|Policy file error.*)/g;

/** Gemini CLI offers a project's agent only once the user has acknowledged its hash. */
function agentHashes(box) {
  const texts = box.filesIn('.gemini/agents').map((file) => box.read(file));
  const hashOf = (text) => createHash('sha256').update(text).digest('hex');
  return Object.fromEntries(texts.map((text) => [text.match(/^name:\s*["']?([\w-]+)/m)?.[1], hashOf(text)]));
}

export function run(box, args, reply) {
  box.put({
    '~/.gemini/settings.json': {
      security: { auth: { selectedType: 'gemini-api-key' } },
      privacy: { usageStatisticsEnabled: false },
    },
    '~/.gemini/acknowledgments/agents.json': { [box.root]: agentHashes(box) },
  });
  const env = { GEMINI_API_KEY: 'dummy', GEMINI_CLI_TRUST_WORKSPACE: 'true' };
  return withModel(/streamGenerateContent/, reply, (url) =>
    box.run('gemini-cli', args, { ...env, GOOGLE_GEMINI_BASE_URL: url }),
  );
}

export async function list(box) {
  if (box.has(EXTENSION)) box.put({ [`~/.gemini/extensions/own/${EXTENSION}`]: box.read(EXTENSION) });
  // A prompt that starts with "/" makes it load the command files too.
  const { err, requests } = await run(box, [...MODEL, '-p', '/no-such-command']);
  if (requests.length === 0) return { error: [`does not start: ${err}`] };
  const own = agentHashes(box);
  return {
    skill: captures((await run(box, ['skills', 'list'])).out, /^(.+) \[Enabled\]$/gm),
    agent: captures(textOf(requests[0]), /^- ([\w-]+) -> /gm).filter((name) => Object.hasOwn(own, name)),
    error: [...captures(err, AGENT_ERROR), ...captures(err, OTHER_ERROR)],
    warning: captures(err, /(Skill conflict detected.*)/g),
  };
}

export const toolsIn = (request) =>
  request?.tools.flatMap(({ functionDeclarations }) => functionDeclarations.map(({ name }) => name)) ?? [];

export const isSubagent = (request) => toolsIn(request).includes('complete_task');

/** Has the model make each `[tool, args]` call. Gives their `responses` and the `requests`. A subagent ends at once. */
export async function attempt(box, calls, mode) {
  const resultsIn = (request) =>
    request?.contents.flatMap(({ parts }) => parts.flatMap((part) => part.functionResponse ?? [])) ?? [];
  const { requests } = await run(box, [...MODEL, '-p', 'hi', '--approval-mode', mode], (request) => {
    const [name, args] = isSubagent(request)
      ? ['complete_task', { result: 'Found.' }]
      : (calls[resultsIn(request).length] ?? []);
    const parts = [name ? { functionCall: { name, args } } : { text: 'Done.' }];
    return { events: [{ candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }] }] };
  });
  return { requests, responses: resultsIn(requests.at(-1)).map(({ response }) => response) };
}

export async function letsThrough(box, commands) {
  const { responses } = await attempt(
    box,
    commands.map((command) => ['run_shell_command', { command }]),
    'yolo',
  );
  return responses.map(({ error }) => !error);
}
