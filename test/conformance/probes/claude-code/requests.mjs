// What does Claude Code send to the model?
import { withModel } from '../../support/mock.mjs';
import { jsonLines } from '../../support/text.mjs';
import { debugLog } from './debug-log.mjs';
import { environmentFor, MESSAGES, messageOf } from './messages-api.mjs';

/**
 * Runs one prompt in print mode. Each of `steps` is a tool call `{ name, input }`, or a list of them, that the model makes
 * in the main conversation; `subSteps` are made in a subagent. `args` are added to the command line, and `argv` replaces it.
 */
export async function observeRequests(box, { prompt = 'hello', args = [], argv, env, steps = [], subSteps = [] } = {}) {
  const left = JSON.parse(box.fill(JSON.stringify({ main: steps, sub: subSteps })));
  let count = 0;
  const reply = (request) => {
    request.main = ++count === 1 || JSON.stringify(request.messages).includes('"toolu_main_');
    const who = request.main ? 'main' : 'sub';
    const calls = [left[who].shift() ?? []].flat();
    const blocks = calls.map((call, index) => ({ type: 'tool_use', id: `toolu_${who}_${count}_${index}`, ...call }));
    return messageOf(request, blocks.length > 0 ? blocks : [{ type: 'text', text: 'done' }]);
  };
  const log = debugLog(box);
  const command = argv ?? ['-p', prompt, '--output-format', 'stream-json', '--verbose', '--debug-file', log, ...args];
  const run = await withModel(MESSAGES, reply, (url) =>
    box.run('claude-code', command, { ...env, ...environmentFor(url) }),
  );
  const seen = JSON.parse(box.tidy(JSON.stringify({ ...run, debug: box.read(log) })));
  return { ...seen, init: jsonLines(seen.out).find(({ subtype }) => subtype === 'init') };
}
