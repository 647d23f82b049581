import { describe, expect, it } from 'vitest';
import { check, quickFixed } from '../../support/project';

const found = (files) => check(files).map(({ severity, rule, line }) => `${severity} ${rule} ${line}`);
const skill = (header, folder = '.codex/skills/notes') => ({ [`${folder}/SKILL.md`]: `---\n${header}\n---\nWrite.\n` });
const AGENT = 'name = "scout"\ndescription = "Finds."\ndeveloper_instructions = "Search."\n';
const rules = (text) => ({ '.codex/rules/team.rules': `${text}\n` });
const config = (text) => ({ '.codex/config.toml': `${text}\n` });

describe('skills', () => {
  it.each([
    'description: Use when: it is late.',
    'description: `notes` writes them',
    'description: [draft] Writes notes.',
    'description: 12',
    'name: Meeting Notes\ndescription: d\nargument-hint: [a] [b]',
    'description: d\nmodel: a\nmodel: b',
    'description: |\n  a: b: c\nmetadata:\n  a: b: c',
  ])('loads %j', (header) => expect(found(skill(header))).toEqual([]));

  it.each([
    'name: notes',
    'description: ""',
    'description: [a, b]',
    'description: "open',
    'description: "a" b',
    'description: *bold* text',
    'description: a: b\n  more',
    'description: a\ndescription: b',
    'description: d\nmetadata: text',
    `name: ${'n'.repeat(65)}\ndescription: d`,
  ])('skips %j', (header) => expect(check(skill(header)).map(({ severity }) => severity)).toEqual(['error']));

  it('names Codex on a shared skill, once the project uses it', () => {
    const files = { '.agents/skills/notes/SKILL.md': '\uFEFF---\nname: notes\ndescription: d\n---\nWrite.\n' };
    const byCodex = (all) => check(all).filter(({ message }) => message.includes('Codex'));
    expect(byCodex(files)).toEqual([]);
    expect(byCodex({ ...files, ...config('') })).toMatchObject([{ severity: 'error', rule: 'frontmatter-not-read' }]);
  });

  it('makes a skill manual beside what its metadata holds', () => {
    const metadata = '.codex/skills/notes/agents/openai.yaml';
    const files = {
      ...skill('description: d\ndisable-model-invocation: true'),
      [metadata]: 'interface:\n  display_name: Notes\n',
    };
    const after = quickFixed(files, 'ignored-guard');
    expect(after[metadata]).toBe('interface:\n  display_name: Notes\npolicy:\n  allow_implicit_invocation: false\n');
    expect(found(after)).toEqual([]);
  });
});

it.each([
  ['.codex/skills/notes.md', true],
  ['.codex/skills/notes/skill.md', true],
  ['.codex/agents/scout.md', true],
  ['.codex/prompts/fix.md', true],
  ['.codex/rules/style.md', true],
  ['.codex/AGENTS.md', true],
  ['.codex/agents/README.md', false],
  ['.codex/skills/group/notes/SKILL.md', false],
  ['~/.codex/AGENTS.md', false],
])('%s never loads: %s', (path, isStray) => {
  expect(found({ [path]: '---\ndescription: d\n---\nText.\n' })).toEqual(isStray ? ['warning never-loaded 1'] : []);
});

describe('subagents', () => {
  it.each([
    ['tools = ["Read"]', 'error invalid-value 4'],
    ['color = "red"', 'error misspelt-key 4'],
    ['brand_new_key = 1', 'warning unknown-key 4'],
    ['sandbox_mode = "read-only"', 'warning ignored-guard 4'],
    ['model = "sonnet"', 'warning foreign-model-alias 4'],
  ])('%s', (line, finding) => expect(found({ '.codex/agents/scout.toml': `${AGENT}${line}\n` })).toEqual([finding]));

  it('asks no name of a file that the settings give a role to', () => {
    const file = { '.codex/agents/scout.toml': 'model = "gpt-5"\n' };
    expect(found(file)).toHaveLength(3);
    expect(
      found({ ...file, ...config('[agents.scout]\ndescription = "d"\nconfig_file = "agents/scout.toml"') }),
    ).toEqual([]);
  });
});

describe('command rules', () => {
  it.each([
    'prefix_rule(["git", ["push", "pull"]], "prompt")',
    'prefix_rule(\n  pattern = ["git"],  # all of it\n  match = [["git", "a"], "git \'b c\'"],\n  not_match = ["gitk"],\n)',
    'NAMES = ["a", "b"]\ndef stop(name):\n    """Forbids it."""\n    prefix_rule(pattern = [name], decision = "forbidden")\n[stop(n) for n in NAMES if n not in []]\nstop("c")',
    'prefix_rule(pattern = ["rm", "-rf", "*"], decision = "forbidden", justification = "a" + "b")',
    'network_rule(host = "example.com", protocol = "https", decision = "deny")',
  ])('accepts %j', (text) => expect(found(rules(text))).toEqual([]));

  it.each([
    ['prefix_rule(pattern = ["git" "push"])', 'error codex-invalid-starlark 1'],
    ['\nprefix_rule(pattern = ["git"]', 'error codex-invalid-starlark 2'],
    ['\uFEFFprefix_rule(pattern = ["git"])', 'error codex-invalid-starlark 1'],
    ['prefix_rule(pattern = "git")', 'error invalid-value 1'],
    ['prefix_rule(pattern = ["git"], reason = "x")', 'error misspelt-key 1'],
    ['prefix_rule(decision = "allow")', 'error missing-key 1'],
    ['prefix_rule(pattern = ["npm", "test*"])', 'warning codex-dead-pattern 1'],
  ])('%j', (text, finding) => expect(found(rules(text))).toEqual([finding]));

  it('splits a pattern into words', () => {
    expect(quickFixed(rules('prefix_rule(pattern = ["npm run test"])'), 'codex-dead-pattern')).toEqual(
      rules('prefix_rule(pattern = ["npm", "run", "test"])'),
    );
  });
});

describe('settings and hooks', () => {
  it.each([
    ['[permissions]\nallow = ["Bash"]', 'error invalid-value 2'],
    ['[mcp_servers.a]\nurl = "https://example.com"\nheaders = { A = "b" }', 'warning misspelt-key 3'],
    ['[mcp_servers.a]\nargs = []', 'error codex-invalid-transport 1'],
    ['default_permissions = "safe"', 'warning codex-refused-setting 1'],
  ])('%j', (text, finding) => expect(found(config(text))).toEqual([finding]));

  it("lets a project adjust the user's server", () => {
    expect(
      found({
        ...config('[mcp_servers.a]\nenabled = false'),
        '~/.codex/config.toml': '[mcp_servers.a]\ncommand = "a"\n',
      }),
    ).toEqual([]);
  });

  it('forwards a variable', () => {
    const files = config('[mcp_servers.a]\ncommand = "a"\n\n[mcp_servers.a.env]\nURL = "${URL}"\nMODE = "x"');
    expect(quickFixed(files, 'mcp-unexpanded-variable')).toEqual(
      config('[mcp_servers.a]\ncommand = "a"\nenv_vars = ["URL"]\n\n[mcp_servers.a.env]\nMODE = "x"'),
    );
  });

  it.each([
    [{ Stop: [{ hooks: [{ type: 'http', url: 'x' }] }] }, 'error invalid-value 1'],
    [{ Stop: [{ hooks: [{ type: 'prompt', prompt: 'x' }] }] }, 'warning codex-ineffective-hook 1'],
    [{ Notification: [] }, 'warning unknown-key 1'],
    [
      { PreToolUse: [{ matcher: 'Edit|Write', hooks: [{ type: 'command', command: 'jq .tool_input.file_path' }] }] },
      'warning codex-missing-hook-input 1',
    ],
  ])('%j', (hooks, finding) => expect(found({ '.codex/hooks.json': JSON.stringify({ hooks }) })).toContain(finding));
});
