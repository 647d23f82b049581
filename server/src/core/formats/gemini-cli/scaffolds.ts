import { tomlWriter } from '../../libraries';
import { type Scaffold, WRITE_HERE } from '../../scaffold/scaffold';
import { hookScaffold, instructionsScaffold, skillScaffold, subagentBody } from '../../scaffold/templates';
import { writeFrontmatterDocument } from '../../syntax/frontmatter';
import { INSTRUCTIONS, POLICIES, POLICY_FOLDERS, SETTINGS } from './settings';
import { SHELL } from './tools';

export const scaffolds: Scaffold[] = [
  instructionsScaffold(INSTRUCTIONS),
  skillScaffold('.gemini/skills'),
  {
    kind: 'command',
    files: ({ name, description }) => [
      {
        path: `.gemini/commands/${name}.toml`,
        content: `${tomlWriter().stringify({ description }).trim()}\nprompt = """\n${WRITE_HERE} Write what to do with the arguments.\n\n{{args}}\n"""\n`,
      },
    ],
  },
  {
    kind: 'subagent',
    files: ({ name, description }) => [
      {
        path: `.gemini/agents/${name}.md`,
        content: writeFrontmatterDocument(
          { name, description, tools: ['read_file', 'grep_search', 'glob'] },
          subagentBody(),
        ),
      },
    ],
  },
  {
    kind: 'rule',
    files: ({ name }) => [
      {
        path: `${POLICIES}/${name}.toml`,
        content:
          `# ${WRITE_HERE} List the calls to stop. The highest priority wins, so keep denies above allows.\n` +
          `[[rule]]\ntoolName = "${SHELL}"\ncommandPrefix = "git push"\ndecision = "ask_user"\npriority = 500\n`,
      },
      { path: SETTINGS, entries: [{ at: ['policyPaths'], items: POLICY_FOLDERS }] },
    ],
  },
  {
    kind: 'settings',
    isNameless: true,
    files: () => [
      {
        path: SETTINGS,
        entries: [
          { at: ['general', 'defaultApprovalMode'], value: 'default' },
          { at: ['policyPaths'], items: POLICY_FOLDERS },
        ],
      },
    ],
  },
  hookScaffold('.gemini/hooks', (script, name) => {
    // Gemini CLI quotes the folder itself as it fills in this variable.
    const hooks = [{ name, type: 'command', command: `sh $GEMINI_PROJECT_DIR/${script}` }];
    return { path: SETTINGS, entries: [{ at: ['hooks', 'BeforeTool'], items: [{ matcher: SHELL, hooks }] }] };
  }),
];
