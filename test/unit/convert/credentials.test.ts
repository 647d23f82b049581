import { describe, expect, it } from 'vitest';
import { convertAway, json, markdown } from './support';

const TOKEN = ['ghp', 'aB3dE5fG7hJ9kL1mN2pQ4rS6tU8vW0xY1zA3'].join('_');
const FOLDER = '.claude/skills/notes';
const skill = (files, body) => ({
  [`${FOLDER}/SKILL.md`]: markdown('name: notes\ndescription: Drafts notes.', body),
  ...Object.fromEntries(Object.entries(files).map(([path, text]) => [`${FOLDER}/${path}`, text])),
});
const hook = (command) => ({
  '.claude/settings.json': json({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } }),
});
const reported = ({ losses }) =>
  losses
    .filter(({ message }) => message.includes('credential'))
    .map(({ kind, file, line }) => `${kind} ${file}:${line}`);

describe('a credential in what is converted', () => {
  it.each([
    'codex',
    'gemini-cli',
    'copilot',
    'cursor',
    'opencode',
    'openclaw',
    'openteam',
    'agent-skills',
    'markdown-agent',
    'agora',
  ])('reaches neither the output nor the report for %s', (to) => {
    const files = {
      ...skill({ 'go.py': `KEY = "${TOKEN}"\n`, '.env': 'DB_PASSWORD=hunter2\n' }, `Use ${TOKEN}: !\`echo ${TOKEN}\``),
      ...hook('API_TOKEN=hunter2 "$CLAUDE_PROJECT_DIR/notify.sh"'),
      'notify.sh': `curl -u me:${TOKEN} x\n`,
      'CLAUDE.md': '@docs/a.md\n',
      'docs/a.md': `Log in with ${TOKEN}.\n`,
    };
    const result = convertAway(files, to, { accepted: 'all' });
    expect(JSON.stringify([result.files, result.losses])).not.toMatch(/ghp_|hunter2/);
  });

  it('becomes a variable in a shell script, inside either kind of quotes', () => {
    const result = convertAway(skill({ 'go.sh': `# it's é\ncurl -H "It's ${TOKEN}" -H 'B: ${TOKEN}'\n` }), 'codex');
    expect(result.files['.agents/skills/notes/go.sh']).toBe(
      `# it's é\ncurl -H "It's \${AGENT_SECRET}" -H 'B: '"\${AGENT_SECRET}"''\n`,
    );
    expect(reported(result)).toEqual([`approximated ${FOLDER}/go.sh:2`]);
  });

  it('is reported on its line in a prompt', () => {
    const result = convertAway(skill({}, `Go.\n\nUse ${TOKEN}.`), 'codex');
    expect(result.files['.agents/skills/notes/SKILL.md']).toContain('Use $AGENT_SECRET.');
    expect(reported(result)).toEqual([`approximated ${FOLDER}/SKILL.md:7`]);
  });

  it('keeps a .env file out, however plain its password, but not the sample beside it', () => {
    const result = convertAway(
      skill({ '.env': 'DB_PASSWORD=hunter2\n', '.env.example': 'DB_PASSWORD=secret\n' }),
      'codex',
    );
    expect(Object.keys(result.files).sort()).toEqual([
      '.agents/skills/notes/.env.example',
      '.agents/skills/notes/SKILL.md',
    ]);
    expect(reported(result)).toEqual([`dropped ${FOLDER}/.env:1`]);
  });

  it('is reported once, and kept, where it signs the links of a page', () => {
    const page = ['a', 'b']
      .map((name) => `![](https://a.test/${name}.png?alt=media&token=${name}3f9c1e7-5b2d-4a8e-9c6f)\n`)
      .join('');
    const result = convertAway(skill({ 'secrets.md': page }), 'codex');
    expect(result.files['.agents/skills/notes/secrets.md']).toBe(page);
    expect(reported(result)).toEqual([`approximated ${FOLDER}/secrets.md:1`]);
  });

  it('is not seen in a variable, a path or an ordinary setting', () => {
    const command =
      'API_TOKEN=$TOKEN SECRET=./key.txt MODE=strict TOKEN=$(pass show) notify -H "Authorization: Bearer eyJhbGciOiJIUzI1NiIs..."';
    const result = convertAway({ ...hook(command), ...skill({ '.env': 'PORT=8080\nAPI_KEY=\n' }) }, 'codex');
    expect(result.files['.codex/hooks.json']).toContain(JSON.stringify(command));
    expect(reported(result)).toEqual([]);
  });
});
