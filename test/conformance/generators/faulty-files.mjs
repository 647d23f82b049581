// A sound file of each kind whose loading a probe can see, and the same file with one fault in its first key.
const page = (name, more = '') => ({
  name,
  text: `---\ndescription: "Takes notes."\nname: notes\n${more}---\n\nWrite them.\n`,
});
const toml = (name, text) => ({ name, text });
const json = (name, value) => ({ name, text: JSON.stringify(value) });
const SKILL = 'skills/notes/SKILL.md';
const hook = { type: 'command', command: 'true' };

export const SAMPLES = {
  'claude-code': [
    page('.claude/agents/notes.md'),
    json('.claude/settings.json', { model: 'opus' }),
    json('.mcp.json', { mcpServers: { docs: { command: 'true' } } }),
    json('.claude-plugin/plugin.json', { name: 'kit' }),
    json('.claude-plugin/marketplace.json', { name: 'tools', owner: { name: 'Docs team' }, plugins: [] }),
  ],
  codex: [
    page(`.codex/${SKILL}`),
    toml(
      '.codex/agents/notes.toml',
      'description = "Takes notes."\nname = "notes"\ndeveloper_instructions = "Write."\n',
    ),
    toml('.codex/config.toml', 'developer_instructions = "Be brief."\n'),
    json('.codex/hooks.json', { hooks: { Stop: [{ hooks: [hook] }] } }),
    json('.codex-plugin/plugin.json', { description: 'Takes notes.', name: 'kit' }),
    json('.agents/plugins/marketplace.json', { name: 'tools', plugins: [] }),
    json('plugin.json', { name: 'kit', $schema: 'https://agent-plugins.org/schemas/1.0.0/plugin.schema.json' }),
  ],
  'gemini-cli': [
    page(`.gemini/${SKILL}`),
    page('.gemini/agents/notes.md'),
    toml('.gemini/commands/notes.toml', 'prompt = "Take notes."\n'),
    json('.gemini/settings.json', { useWriteTodos: true }),
    json('gemini-extension.json', { name: 'kit', version: '1.0.0' }),
  ],
  copilot: [
    page(`.github/${SKILL}`),
    page('.github/agents/notes.agent.md'),
    json('.github/hooks/notes.json', { hooks: { sessionStart: [{ type: 'command', bash: 'make hook' }] }, version: 1 }),
    json('.github/mcp.json', { mcpServers: { docs: { command: 'make', args: ['server'] } } }),
    json('.github/plugin/plugin.json', { name: 'kit' }),
  ],
  opencode: [
    page(`.opencode/${SKILL}`),
    page('.opencode/agents/notes.md'),
    page('.opencode/commands/notes.md'),
    json('opencode.json', { username: 'notes' }),
  ],
  openclaw: [
    page(SKILL, 'metadata:\n  openclaw:\n    always: true\n'),
    json('.openclaw/openclaw.json', { tools: { deny: ['exec'] } }),
  ],
};

function jsonFaults(text) {
  const value = JSON.parse(text);
  const [[key, first]] = Object.entries(value);
  return {
    'a syntax error': text.slice(0, -1),
    'a repeated key': `{${JSON.stringify(key)}:${JSON.stringify(first)},${text.slice(1)}`,
    'a wrong type': JSON.stringify({ ...value, [key]: [7] }),
  };
}

export function withFaults(name, text) {
  if (name.endsWith('.json')) return jsonFaults(text);
  return {
    'a syntax error': text.replace('."', '.'),
    'a repeated key': text.replace(/.*".*"\n/, '$&$&'),
    'a wrong type': text.replace(/".*"/, '[7]'),
    'a missing key': text.replace(/.*".*"\n/, ''),
  };
}
