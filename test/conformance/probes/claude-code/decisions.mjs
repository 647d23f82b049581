// Does Claude Code allow, ask or deny these calls? Which hooks fire, and which settings apply?
import readline from 'node:readline';
import { withMock } from '../../support/mock.mjs';
import { textOf } from '../../support/text.mjs';
import { optionsFor, stepsOf } from './calls.mjs';
import { debugLog, loggedFaults } from './debug-log.mjs';
import { answer as mcpAnswer } from './mcp-stub.mjs';
import { environmentFor, MESSAGES, messageOf } from './messages-api.mjs';
import { addStubs } from './stubs.mjs';

const PROMPT = 'PROBE-MAIN';
const AS_HOST =
  '-p --input-format stream-json --output-format stream-json --verbose --no-session-persistence --permission-prompt-tool stdio';

function decisionOn({ wasAsked, wasDenied, isError, text }) {
  if (wasAsked) return 'ask';
  if (text === undefined) return 'error';
  if (text.includes('Auto mode is unavailable')) return 'classifier';
  if (wasDenied || (isError && /No such tool available|denied by|has been denied|deny rule/i.test(text))) return 'deny';
  return isError && text.includes('<tool_use_error>') ? 'error' : 'allow';
}

/** A model that makes the steps one by one, and an MCP server. */
function scripted(steps) {
  const left = [...steps];
  return ({ url, method, body }) => {
    if (url.startsWith('/mcp')) {
      const json = method === 'POST' && mcpAnswer(body);
      return json ? { json } : { status: method === 'POST' ? 202 : 405 };
    }
    if (!MESSAGES.test(url)) return undefined;
    const step = body.tools && textOf(body.messages[0]).includes(PROMPT) && left.shift();
    const { id, name, input } = step || {};
    return messageOf(body, [step ? { type: 'tool_use', id, name, input } : { type: 'text', text: '{"ok":true}' }]);
  };
}

/** Plays the host: declines each prompt, notes on each step what became of it, and at the end puts the queries. */
async function host(child, steps, queries) {
  const seen = { answers: {} };
  const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
  const note = (id, facts) => Object.assign(steps.find((step) => step.id === id) ?? {}, facts);
  const endOnceAnswered = () => queries.every((query) => query in seen.answers) && child.stdin.end();
  const on = {
    system(message) {
      if (message.subtype === 'init') seen.init = message;
    },
    control_request({ request, request_id }) {
      if (request.subtype !== 'can_use_tool') return;
      const reason = request.decision_reason ?? request.decision_reason_type;
      const response = note(request.tool_use_id, { wasAsked: true, reason }).isSetup
        ? { behavior: 'allow', updatedInput: request.input }
        : { behavior: 'deny', message: 'prompt declined' };
      send({ type: 'control_response', response: { subtype: 'success', request_id, response } });
    },
    user({ message }) {
      for (const block of [message.content].flat().filter(({ type }) => type === 'tool_result'))
        note(block.tool_use_id, { isError: block.is_error, text: textOf(block.content) });
    },
    result({ permission_denials = [] }) {
      for (const { tool_use_id } of permission_denials) note(tool_use_id, { wasDenied: true });
      for (const subtype of queries) send({ type: 'control_request', request_id: subtype, request: { subtype } });
      endOnceAnswered();
    },
    control_response({ response }) {
      seen.answers[response.request_id] = response.response ?? response.error;
      endOnceAnswered();
    },
  };
  // A program that refuses to start closes its input first.
  child.stdin.on('error', () => {});
  send({ type: 'user', message: { role: 'user', content: PROMPT } });
  for await (const line of readline.createInterface(child.stdout)) {
    const message = line.startsWith('{') ? JSON.parse(line) : {};
    on[message.type]?.(message);
  }
  return seen;
}

/** One run in a trusted project. `queries` are control requests, such as `get_settings`; their results are `answers`. */
export async function observeDecisions(box, { calls = [], queries = [], args = [], env } = {}) {
  const ran = addStubs(box);
  box.put({
    '~/.claude.json': { hasCompletedOnboarding: true, projects: { [box.root]: { hasTrustDialogAccepted: true } } },
  });
  const steps = calls.flatMap((call) => stepsOf(box, call)).map((step, index) => ({ ...step, id: `toolu_${index}` }));
  const seen = await withMock(scripted(steps), async (url) => {
    box.variables.mock = url;
    // The mock's address is known only now.
    if (box.has('.mcp.json')) box.put({ '.mcp.json': box.read('.mcp.json') });
    const { child, ended } = box.start(
      'claude-code',
      [...AS_HOST.split(' '), '--debug-file', debugLog(box), ...optionsFor(box, steps), ...args],
      {
        env: { SHELL: '/bin/bash', ...environmentFor(url), ...env },
      },
    );
    const [hosted, err] = await Promise.all([host(child, steps, queries), child.stderr.toArray(), ended]);
    return { ...hosted, err: err.join('') };
  });
  if (seen.err.includes('has not been trusted')) throw new Error(`The scratch project was not trusted: ${seen.err}`);
  const results = steps
    .filter(({ isSetup }) => !isSetup)
    .map((step) => ({ call: step.call, decision: decisionOn(step), reason: step.reason, text: step.text }));
  return JSON.parse(box.tidy(JSON.stringify({ ...seen, results, ran: ran(), faults: loggedFaults(box) })));
}
