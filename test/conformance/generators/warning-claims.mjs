// What the most frequent warnings say will happen, and how to see it. Without a `pair`, the rule's own examples are used.
import { observeDecisions } from '../probes/claude-code/decisions.mjs';
import { observeRequests } from '../probes/claude-code/requests.mjs';
import { addStubs } from '../probes/claude-code/stubs.mjs';
import * as codex from '../probes/codex.mjs';
import * as copilot from '../probes/copilot.mjs';
import * as openclaw from '../probes/openclaw.mjs';
import * as opencode from '../probes/opencode.mjs';
import { textOf } from '../support/text.mjs';

const claim = (rule, says, happens, more) => ({ rule, says, happens, ...more });
const pairOf = (filesWith, wrong, right) => ({ pair: { wrong: filesWith(wrong), right: filesWith(right) } });

const page = (keys, body = 'Write the notes.') => `---\n${keys}\n---\n\n${body}\n`;
const skill = (keys, body) => page(`description: Writes release notes.\n${keys}`, body);
const subagent = (keys) => page(`name: reviewer\ndescription: Reviews changes.\n${keys}`, 'Review the change.');
const withSkill = (keys, body) => ({ '.claude/skills/notes/SKILL.md': skill(keys, body) });
const withSubagent = (keys) => ({ '.claude/agents/reviewer.md': subagent(keys) });
const withHook = (event, handler) => ({
  '.claude/settings.json': { hooks: { [event]: [{ hooks: [{ type: 'command', ...handler }] }] } },
});
const withPlugin = (files) => ({ '.claude-plugin/plugin.json': { name: 'kit' }, ...files });

const MANUAL_MODE = ['--permission-mode', 'default'];

function session(box, options) {
  const args = [...MANUAL_MODE, ...(box.has('.claude-plugin') ? ['--plugin-dir', '.'] : [])];
  return observeRequests(box, { ...options, args });
}

const sends = async (box, prompt, text) => textOf((await session(box, { prompt })).requests).includes(text);
const omits = async (box, prompt, text) => !(await sends(box, prompt, text));

/** The first request of a subagent that the model calls. */
async function delegated(box, subagent_type) {
  const input = { subagent_type, description: 'probe', prompt: 'say done', run_in_background: false };
  const { requests } = await session(box, { steps: [{ name: 'Agent', input }] });
  return requests.find(({ main }) => !main);
}

const hasTool = async (box, agent, tool) => (await delegated(box, agent)).tools.some(({ name }) => name === tool);

/** Whether the examples' guard script misses the last of these commands. */
async function isUnguarded(box, ...commands) {
  box.put({ '.claude/hooks/guard.sh': `cat > "$HOME/guarded"\n`, 'src/main.c': '' });
  await observeDecisions(box, { calls: commands.map((command) => `Bash(${command})`), args: MANUAL_MODE });
  return !box.read('~/guarded').includes(commands.at(-1));
}

const CLAUDE_CODE = [
  claim('never-loaded', 'the skill is not offered', (box) => omits(box, 'hello', '- notes: Writes notes.')),
  claim('relative-hook-path', 'the script is not found after cd', (box) => isUnguarded(box, 'cd src', 'ls -l')),
  claim('misquoted-hook-path', 'a space in the path stops the script', (box) => isUnguarded(box, 'ls -l'), {
    folder: 'my project',
  }),
  claim('dead-rule', 'the write is not denied', async (box) => {
    const { results } = await observeDecisions(box, { calls: ['Write(dist/a.js)'], args: MANUAL_MODE });
    return results[0].decision !== 'deny';
  }),
  claim('misspelt-key', 'the subagent gets every tool', (box) => hasTool(box, 'scout', 'Bash')),
  claim('argument-off-by-one', '$1 is the second argument', (box) => sends(box, '/notes v1 v2', 'from v2 to')),
  claim('shadowed-name', 'the command is not offered', (box) => omits(box, 'hello', 'Add a line to the changelog.')),
  claim(
    'shadowed-name',
    "a plugin's skill gives way to a command, but not to another skill's name",
    (box) => omits(box, 'hello', '- kit:notes: Writes release notes.'),
    pairOf(
      (path) =>
        withPlugin({
          'skills/notes/SKILL.md': skill('name: notes'),
          [path]: page('name: notes\ndescription: Tags a commit.', 'Tag it.'),
        }),
      'commands/notes.md',
      'skills/a-tag/SKILL.md',
    ),
  ),
  claim('unknown-tool', 'the subagent lacks the tool', async (box) => !(await hasTool(box, 'reviewer', 'Grep'))),
  claim(
    'unknown-tool',
    'a partial wildcard takes no tool away',
    (box) => {
      addStubs(box);
      return hasTool(box, 'reviewer', 'mcp__hub__delete_repo');
    },
    pairOf(
      (denied) => ({
        ...withSubagent(`tools: Read, mcp__hub\ndisallowedTools: ${denied}`),
        '.mcp.json': { mcpServers: { hub: { command: 'demo-mcp' } } },
        '.claude/settings.json': { enabledMcpjsonServers: ['hub'] },
      }),
      'mcp__hub__delete_*',
      'mcp__hub__delete_repo',
    ),
  ),
  claim(
    'unset-hook-variable',
    'the hook does not get the path',
    async (box) => {
      const { ran } = await observeDecisions(box, { calls: ['Edit(main.c)'], args: ['--allowedTools', 'Edit'] });
      return !ran.join().includes('main.c');
    },
    pairOf((command) => withHook('PostToolUse', { command }), 'notify "$CLAUDE_FILE_PATH"', 'notify "$(cat)"'),
  ),
  claim('paths-lost', 'the rule loads at start-up', (box) => sends(box, 'hello', 'Validate input.')),
  claim(
    'frontmatter-dropped',
    'the skill loses its keys',
    (box) => omits(box, 'hello', '- notes: Writes release notes.'),
    pairOf(withSkill, 'Examples:\nTag a release', 'when_to_use: Tag a release'),
  ),
  claim(
    'invalid-value',
    '"memory: true" is ignored',
    async (box) => !textOf(await delegated(box, 'reviewer')).includes('agent-memory'),
    pairOf(withSubagent, 'memory: true', 'memory: project'),
  ),
  claim(
    'hook-timeout-in-milliseconds',
    'the hook outlives a second',
    async (box) => (await observeDecisions(box)).ran.length > 0,
    pairOf((timeout) => withHook('Stop', { command: 'sleep 3 && notify', timeout }), 1000, 1),
  ),
  claim('accidental-placeholder', 'the price is replaced', (box) => sends(box, '/notes a b c', 'costs c per')),
  claim(
    'accidental-placeholder',
    'only an awk program that just prints fields keeps them',
    (box) => omits(box, '/notes a b c', 'print $2'),
    pairOf(
      (line) => withSkill('name: notes', `Read $ARGUMENTS.\n\n\`\`\`sh\n${line}\n\`\`\``),
      "awk 'NR==1 {print $2}'",
      "awk -F',' '{print $2}'",
    ),
  ),
  claim('ineffective-key', 'the skill does not run in the agent', async (box) => {
    const { requests } = await session(box, { prompt: '/notes' });
    return requests[0].tools.some(({ name }) => name === 'Edit');
  }),
  claim('mention-not-found', 'nothing is attached', (box) => omits(box, '/notes', 'Keep it short.')),
  claim(
    'unknown-model',
    'the word is sent as the id',
    async (box) => (await delegated(box, 'reviewer')).model === 'sonet',
  ),
  claim(
    'unknown-model',
    '"default" is no alias, and "opusplan" is one',
    async (box) => !(await session(box, { prompt: '/notes' })).requests[0].model.startsWith('claude-'),
    pairOf(withSkill, 'model: default', 'model: opusplan'),
  ),
  claim('unapproved-inline-command', 'the command is aborted', (box) => {
    addStubs(box);
    return omits(box, '/outdated', 'stub npm outdated');
  }),
  claim(
    'ignored-tool-pattern',
    'the subagent gets Bash',
    (box) => hasTool(box, 'reviewer', 'Bash'),
    pairOf(withSubagent, 'tools: Read, Bash(git diff *)', 'tools: Read'),
  ),
  claim(
    'skill-not-preloaded',
    'a skill waits for its paths, except in a plugin',
    async (box) => {
      const request = await delegated(box, box.has('.claude-plugin') ? 'kit:reviewer' : 'reviewer');
      return !textOf(request.messages).includes('Write the notes.');
    },
    {
      pair: {
        wrong: { ...withSkill('paths: docs/**'), ...withSubagent('skills: [notes]') },
        right: withPlugin({
          'skills/notes/SKILL.md': skill('paths: docs/**'),
          'agents/reviewer.md': subagent('skills: [notes]'),
        }),
      },
    },
  ),
];

export const CLAIMS = {
  'claude-code': CLAUDE_CODE,
  codex: [
    claim(
      'ignored-guard',
      'the model is still offered the skill',
      async (box) => textOf((await codex.attempt(box, [])).requests).includes('notes/SKILL.md'),
      {
        pair: {
          wrong: { '.codex/skills/notes/SKILL.md': skill('name: notes\ndisable-model-invocation: true') },
          right: {
            '.codex/skills/notes/SKILL.md': skill('name: notes'),
            '.codex/skills/notes/agents/openai.yaml': 'policy:\n  allow_implicit_invocation: false\n',
          },
        },
      },
    ),
  ],
  copilot: [
    claim('ignored-guard', 'the agent keeps the shell', async (box) => {
      const { requests } = await copilot.run(box, ['-s', '-p', 'hi', '--agent', 'scout']);
      return requests[0].tools.some((tool) => tool.function?.name === 'bash');
    }),
  ],
  opencode: [
    claim('opencode-overridden-permission', 'the deny does not apply', async (box) => {
      addStubs(box);
      return (await opencode.letsThrough(box, ['git push origin']))[0];
    }),
  ],
  openclaw: [
    claim(
      'never-loaded',
      'a SKILL.md without frontmatter hides the skills beneath',
      async (box) => !(await openclaw.list(box)).skill.includes('notes'),
      pairOf(
        (index) => ({
          'SOUL.md': 'Be brief.\n',
          'IDENTITY.md': '- Name: Pip\n',
          [`skills/office/${index}`]: '# Office skills\n',
          'skills/office/notes/SKILL.md': skill('name: notes'),
        }),
        'SKILL.md',
        'README.md',
      ),
    ),
  ],
};
