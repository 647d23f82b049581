// The programs that can be run, by runtime id, at the versions that the rules, the schemas and docs/runtimes.md name.
export const PINNED = {
  'claude-code': { name: 'Claude Code', package: '@anthropic-ai/claude-code', version: '2.1.358', command: 'claude' },
  codex: { name: 'Codex', package: '@openai/codex', version: '0.177.4', command: 'codex' },
  'gemini-cli': { name: 'Gemini CLI', package: '@google/gemini-cli', version: '0.72.0', command: 'gemini' },
  copilot: { name: 'GitHub Copilot CLI', package: '@github/copilot', version: '1.0.102', command: 'copilot' },
  opencode: { name: 'OpenCode', package: 'opencode-ai', version: '1.19.5', command: 'opencode' },
  openclaw: { name: 'OpenClaw', package: 'openclaw', version: '2026.9.6', command: 'openclaw', node: '24.16' },
};
