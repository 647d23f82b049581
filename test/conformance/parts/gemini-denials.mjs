import { withLimitsFor } from '../generators/limited-setup.mjs';
import { attempt, isSubagent, toolsIn } from '../probes/gemini-cli.mjs';
import { unless } from '../support/cases.mjs';
import { pool } from '../support/pool.mjs';

const REFUSED = /denied by policy|requires user confirmation|Stopped by the hook|not found/i;
const shell = (command) => ['run_shell_command', { command }];

/** Each call is [tool and arguments, whether it runs]. A headless run refuses what would ask. */
const CALLS_BY_MODE = {
  default: [
    [shell('touch a'), true],
    [shell('touch asked'), false],
    [shell('mkdir exact'), true],
    [shell('mkdir exact more'), false],
    [shell('cp open.txt copy'), true],
    [shell('cp open.txt other'), false],
    [shell('touch mine'), false],
    [shell('touch hooked'), false],
  ],
  yolo: [
    [shell('mkdir free'), true],
    [shell('touch forbidden'), false],
    [shell('A=1 B="x y" touch forbidden'), false],
    [shell('touch b && touch forbidden c'), false],
    [shell('rmdir free now'), false],
    [['read_file', { file_path: 'open.txt' }], true],
    [['read_file', { file_path: 'key.txt' }], false],
    [['read_file', { file_path: './sub/key.txt' }], false],
    [['read_file', { file_path: 'sub/../vault/a.txt' }], false],
    [['grep_search', { pattern: 'line', dir_path: 'vault' }], false],
    [['write_file', { file_path: 'new.txt', content: 'locked/a.txt' }], true],
    [['write_file', { file_path: 'locked/b.txt', content: 'x' }], false],
    [['web_fetch', { prompt: 'Read https://DOCS.invalid/a' }], false],
    [['activate_skill', { name: 'notes' }], false],
    [['invoke_agent', { agent_name: 'writer', prompt: 'Go.' }], false],
    [['invoke_agent', { agent_name: 'scout', prompt: 'Go.' }], true],
  ],
  plan: [[shell('touch planned'), false]],
};

function offers(requests) {
  const tools = toolsIn(requests.find(isSubagent));
  const onlyReads = tools.includes('read_file') && tools.every((name) => /^(?:read_|grep_|complete_task)/.test(name));
  return [
    { id: 'a read-only agent', problems: unless(onlyReads, `it has ${tools}`) },
    { id: 'a manual skill', problems: unless(!JSON.stringify(requests[0]).includes('hidden way'), 'it is offered') },
  ];
}

export async function geminiDenials() {
  const outcomes = await pool(Object.entries(CALLS_BY_MODE), async ([mode, calls]) => {
    const tried = calls.map(([call]) => call);
    const { responses, requests } = await withLimitsFor('gemini-cli', (box) => attempt(box, tried, mode));
    const own = calls.map(([call, runs], step) => {
      const response = responses[step];
      const isRight = runs ? response && !response.error : REFUSED.test(response?.error ?? '');
      return {
        id: `${mode} ${JSON.stringify(call)}`,
        problems: unless(isRight, `it gave: ${JSON.stringify(response)}`),
      };
    });
    return mode === 'yolo' ? [...own, ...offers(requests)] : own;
  });
  return outcomes.flat();
}
