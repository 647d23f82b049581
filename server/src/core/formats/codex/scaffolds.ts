import { tomlWriter } from '../../libraries';
import { type Scaffold, WRITE_HERE } from '../../scaffold/scaffold';
import { hookScaffold, instructionsScaffold, skillScaffold, subagentBody } from '../../scaffold/templates';
import { CONFIG, INSTRUCTIONS, REPOSITORY_ROOT } from './settings';
import { MANUAL_POLICY, SKILL_METADATA } from './skill-policy';

const skill = skillScaffold('.agents/skills');

export const scaffolds: Scaffold[] = [
  instructionsScaffold(INSTRUCTIONS),
  skill,
  {
    kind: 'command',
    files: (request) => [
      ...skill.files(request),
      { path: `.agents/skills/${request.name}/${SKILL_METADATA}`, content: MANUAL_POLICY },
    ],
  },
  {
    kind: 'subagent',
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
  hookScaffold('.codex/hooks', (script) => {
    const hooks = [{ type: 'command', command: `sh "${REPOSITORY_ROOT}/${script}"` }];
    return {
      path: '.codex/hooks.json',
      entries: [{ at: ['hooks', 'PreToolUse'], items: [{ matcher: 'Bash', hooks }] }],
    };
  }),
];
