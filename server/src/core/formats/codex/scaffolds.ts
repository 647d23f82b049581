import { tomlWriter } from '../../libraries';
import { type Scaffold, WRITE_HERE } from '../../scaffold/scaffold';
import { instructionsScaffold, skillScaffold, subagentBody } from '../../scaffold/templates';
import { guardScript } from '../shared/hooks/guard-script';
import { CONFIG, INSTRUCTIONS, REPOSITORY_ROOT } from './settings';
import { MANUAL_POLICY, SKILL_METADATA } from './skill-policy';

const skill = skillScaffold('.agents/skills');

export const scaffolds: Scaffold[] = [
  instructionsScaffold(INSTRUCTIONS),
  skill,
  {
    kind: 'command',
    summary: 'A skill that only you can start, by writing its $name',
    files: (request) => [
      ...skill.files(request),
      { path: `.agents/skills/${request.name}/${SKILL_METADATA}`, content: MANUAL_POLICY },
    ],
  },
  {
    kind: 'subagent',
    summary: 'An agent with its own prompt, and no shell until you give it one',
    files: ({ name, description }) => [
      {
        path: `.codex/agents/${name}.toml`,
        content:
          `${tomlWriter().stringify({ name, description }).trim()}\ndeveloper_instructions = """${subagentBody()}"""\n\n` +
          '# Codex reads and searches through the shell: set this to true if the agent needs to.\n[features]\nshell_tool = false\n',
      },
    ],
  },
  {
    kind: 'rule',
    summary: 'Rules that forbid commands, or ask before they run',
    files: ({ name }) => [
      {
        path: `.codex/rules/${name}.rules`,
        content:
          `# ${WRITE_HERE} List the commands to stop. "allow" runs a command outside the sandbox.\n` +
          'prefix_rule(\n    pattern = ["git", "push"],\n    decision = "prompt",\n    justification = "A push changes what others get.",\n)\n',
      },
    ],
  },
  {
    kind: 'settings',
    summary: 'Project settings that keep commands in a read-only sandbox',
    isNameless: true,
    files: () => [
      {
        path: CONFIG,
        entries: [
          { at: ['sandbox_mode'], value: 'read-only' },
          { at: ['approval_policy'], value: 'on-request' },
        ],
      },
    ],
  },
  {
    kind: 'hook',
    summary: 'A script that can block a shell command before it runs',
    files({ name }) {
      const script = guardScript(`.codex/hooks/${name}.sh`);
      const group = {
        matcher: 'Bash',
        hooks: [{ type: 'command', command: `sh "${REPOSITORY_ROOT}/${script.path}"` }],
      };
      return [script, { path: '.codex/hooks.json', entries: [{ at: ['hooks', 'PreToolUse'], items: [group] }] }];
    },
  },
];
