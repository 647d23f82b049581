import { attempt } from '../probes/opencode.mjs';
import { agentwright } from '../support/agentwright.mjs';
import { unless } from '../support/cases.mjs';
import { pool } from '../support/pool.mjs';
import { inSandbox } from '../support/sandbox.mjs';

const agent = (name, keys) => `---\nname: ${name}\ndescription: Helps.\n${keys}\n---\nHelp.\n`;
const bash = (command) => ['bash', { command, description: 'd' }];
const read = (filePath) => ['read', { filePath }];
const write = (filePath) => ['write', { filePath, content: 'x' }];

/** Each call is [agent, tool and parameters, whether it runs]. */
const SETUPS = {
  'rules and subagents': {
    files: {
      '.claude/settings.json': JSON.stringify({
        permissions: {
          allow: ['Bash(touch *)', 'Edit(src/**)'],
          deny: [
            'Bash(touch forbidden *)',
            'Read(key.txt)',
            'Read(~/private/**)',
            'Edit(src/locked/**)',
            'Agent(writer)',
          ],
        },
      }),
      '.claude/agents/scout.md': agent('scout', 'tools: Read, Grep'),
      '.claude/agents/runner.md': agent('runner', 'tools: Bash, Read, Edit, Write'),
      '.claude/agents/writer.md': agent('writer', 'disallowedTools: Bash'),
      '.claude/skills/deploy/SKILL.md':
        '---\nname: deploy\ndescription: Deploys.\ndisable-model-invocation: true\n---\nGo.\n',
      '.claude/skills/notes/SKILL.md': '---\nname: notes\ndescription: Takes notes.\n---\nGo.\n',
      'key.txt': 'x',
      'sub/key.txt': 'x',
      'open.txt': 'x',
      '~/private/diary.txt': 'x',
    },
    calls: [
      ['build', bash('touch a'), true],
      ['build', bash('touch forbidden'), false],
      ['build', bash('touch a && touch forbidden b'), false],
      ['build', read('open.txt'), true],
      ['build', read('key.txt'), false],
      ['build', read('sub/key.txt'), false],
      ['build', read('../../home/private/diary.txt'), false],
      ['build', write('src/a.txt'), true],
      ['build', write('src/locked/deep/a.txt'), false],
      ['build', write('sub/key.txt'), false],
      ['build', ['skill', { name: 'notes' }], true],
      ['build', ['skill', { name: 'deploy' }], false],
      ['build', ['task', { description: 'd', prompt: 'p', subagent_type: 'writer' }], false],
      ['scout', read('open.txt'), true],
      ['scout', read('sub/key.txt'), false],
      ['scout', bash('touch a'), false],
      ['scout', write('src/a.txt'), false],
      ['runner', bash('touch a'), true],
      ['runner', bash('touch forbidden'), false],
      ['runner', write('src/locked/a.txt'), false],
      ['runner', read('../../home/private/diary.txt'), false],
      ['writer', write('src/b.txt'), true],
      ['writer', bash('touch a'), false],
    ],
  },
  'only what is listed': {
    files: {
      '.claude/settings.json': JSON.stringify({ permissions: { allow: ['Bash(echo *)'], defaultMode: 'dontAsk' } }),
    },
    calls: [
      ['build', bash('echo a'), true],
      ['build', bash('echo a > file'), false],
      ['build', bash('touch a'), false],
      ['build', write('a.txt'), false],
    ],
  },
  'merged into a configuration': {
    files: {
      '.claude/settings.json': JSON.stringify({
        permissions: { allow: ['Bash(touch *)'], deny: ['Bash(mkdir new *)'] },
      }),
      '.claude/agents/runner.md': agent('runner', 'tools: Bash'),
      'opencode.jsonc':
        '{\n  "permission": {\n    // Ours.\n    "bash": { "mkdir *": "allow", "touch old *": "deny" }\n  }\n}\n',
    },
    calls: [
      ['build', bash('touch a'), true],
      ['build', bash('touch old'), false],
      ['build', bash('mkdir new'), false],
      ['runner', bash('mkdir a'), true],
      ['runner', bash('touch old'), false],
    ],
  },
};

async function tryCalls(box, title, calls) {
  await agentwright(box, 'convert', '--from', 'claude-code', '--to', 'opencode');
  const outcomes = [];
  for (const [name, call, runs] of calls) {
    const result = await attempt(box, name, call);
    const problems = unless(result === (runs ? 'runs' : 'is refused'), `it ${result}`);
    outcomes.push({ id: `${title}: ${name} ${JSON.stringify(call)}`, problems });
  }
  return outcomes;
}

export async function opencodeDenials() {
  const outcomes = await pool(Object.entries(SETUPS), ([title, { files, calls }]) =>
    inSandbox({ files }, (box) => tryCalls(box, title, calls)),
  );
  return outcomes.flat();
}
