import { describe, expect, it } from 'vitest';
import {
  agentFile,
  hookFile,
  policyFile,
  settingsFile,
  shellRule,
} from '../../../server/src/core/formats/gemini-cli/rules/examples';
import { check, quickFixed } from '../../support/project';

const found = (files) => check(files).map(({ severity, rule }) => `${severity} ${rule}`);
const skill = (header) => ({ '.gemini/skills/notes/SKILL.md': `---\n${header}\n---\nWrite.\n` });
const command = (prompt) => ({ '.gemini/commands/fix.toml': `prompt = '''${prompt}'''\n` });
const SETTINGS = '.gemini/settings.json';

describe('what loads', () => {
  it.each([
    skill('name: notes\ndescription: "open'),
    skill('Name: Other\ndescription: Use when: late\n  and more\nargument-hint: [a] [b]'),
    agentFile('tools: ["*", mcp_docs_*, mcp_team_docs_get, search_file_content]\nmodel: inherit\n', 'Answer ${query}.'),
    { '.gemini/agents/far.md': '---\nkind: remote\nname: far\nagent_card_url: https://example.com\n---\n' },
    { '.gemini/agents/_draft.md': 'Notes.\n', '.gemini/config.yaml': 'a: b\n', '.gemini/styleguide.md': 'Be kind.\n' },
    command("It costs $5.00. !{awk '{print $1}' f} `echo $2` {{args}}"),
    { [SETTINGS]: '{\n  // A comment, }\n  "ui": { "theme": "a,]" }\n}\n' },
    hookFile('Bash|run_shell_command'),
    { 'GEMINI.md': 'Mail a@example.com, see `@types/node` and @docs/a.txt\n', 'docs/a.txt': 'a' },
  ])('%j', (files) => expect(found(files)).toEqual([]));
});

describe('what fails', () => {
  it.each([
    [skill('description: d'), 'error missing-key'],
    [{ '.gemini/skills/a/b/SKILL.md': '---\nname: b\ndescription: d\n---\n' }, 'warning never-loaded'],
    [{ '.gemini/commands/fix.md': '---\ndescription: d\n---\nFix.\n' }, 'warning never-loaded'],
    [{ '.gemini/agents/team/a.md': '---\nname: a\ndescription: d\n---\n' }, 'warning never-loaded'],
    [{ '.gemini/agents/a.md': '---\nname: Scout\ndescription: d\n---\n' }, 'error invalid-value'],
    [agentFile('mcpServers: {}\n'), 'error misspelt-key'],
    [agentFile('tools: [mcp_team_docs_*]\n'), 'error gemini-invalid-agent-tools'],
    [agentFile('tools: [save_memory]\n'), 'warning gemini-invalid-agent-tools'],
    [{ '.gemini/commands/fix.toml': 'description = "d"\n' }, 'error missing-key'],
    [{ '.gemini/commands/fix.toml': '\uFEFFprompt = "x"\n' }, 'error syntax-error'],
    [command('Follow @{docs/gone.md}.'), 'warning gemini-unfilled-placeholder'],
    [command('Fix $1.'), 'warning gemini-unfilled-placeholder'],
    [command('Run !{echo {'), 'warning gemini-unfilled-placeholder'],
    [{ [SETTINGS]: '{ "ui": {}, /* a */ }' }, 'error syntax-error'],
    [{ [SETTINGS]: '' }, 'error syntax-error'],
    [settingsFile({ permissions: { deny: ['Bash'] } }), 'warning misspelt-key'],
    [
      settingsFile({ tools: { allowed: ['run_shell_command(git status)', 'run_shell_command(ls)'] } }),
      'warning gemini-misleading-tool-pattern',
    ],
    [settingsFile({ tools: { allowed: ['write_file(src/**)'] } }), 'warning gemini-misleading-tool-pattern'],
    [settingsFile({ mcpServers: { a: { httpUrl: 'https://example.com' } } }), 'info deprecated-key'],
    [policyFile('[[rule]]\ntoolName = "glob"\ndecision = "deny"\n'), 'error missing-key'],
    [policyFile(shellRule("commandRegex = 'git (?!status)'")), 'error gemini-dead-condition'],
    [policyFile(shellRule('commandPrefix = "git push:*"')), 'warning gemini-dead-condition'],
    [policyFile('[[rule]]\ntoolName = "Bash"\ndecision = "deny"\npriority = 1\n'), 'warning gemini-foreign-tool'],
  ])('%j', (files, finding) => expect(found(files)).toEqual([finding]));

  it('follows imports five levels deep', () => {
    const chain = (length) =>
      Object.fromEntries(
        Array.from({ length: length + 1 }, (_, index) => [
          index ? `${index}.md` : 'GEMINI.md',
          index < length ? `@./${index + 1}.md\n` : 'End.\n',
        ]),
      );
    expect(found(chain(5))).toEqual([]);
    expect(found(chain(6))).toEqual(['warning gemini-broken-import']);
  });

  it('reads AGENTS.md only once the settings name it', () => {
    const text = { 'AGENTS.md': 'Pin @types/node.\n' };
    expect(found({ ...text, ...settingsFile({}) })).toEqual([]);
    expect(found({ ...text, ...settingsFile({ context: { fileName: ['AGENTS.md'] } }) })).toEqual([
      'warning gemini-broken-import',
    ]);
  });
});

describe('fixes', () => {
  it("turns Claude Code's tool line into a list", () => {
    expect(quickFixed(agentFile('tools: Read, Bash, mcp__db__get\n'), 'gemini-invalid-agent-tools')).toEqual(
      agentFile('tools: [read_file, run_shell_command, mcp_db_get]\n'),
    );
  });

  it("lists a policy folder without dropping the user's", () => {
    const files = { '.gemini/policies/a.toml': shellRule('commandPrefix = "rm"'), [SETTINGS]: '{\n  "ui": {}\n}\n' };
    expect(JSON.parse(quickFixed(files, 'gemini-unloaded-policy')[SETTINGS]).policyPaths).toEqual([
      '.gemini/policies',
      '~/.gemini/policies',
    ]);
  });
});
