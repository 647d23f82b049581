import { type Scaffold, WRITE_HERE } from '../../../scaffold/scaffold';
import {
  hookScaffold,
  instructionsScaffold,
  ruleBody,
  skillBody,
  skillScaffold,
  sourceGlob,
  subagentBody,
} from '../../../scaffold/templates';
import { writeFrontmatterDocument } from '../../../syntax/frontmatter';
import { SETTINGS } from '../convert/vocabulary';

export const scaffolds: Scaffold[] = [
  instructionsScaffold('CLAUDE.md'),
  {
    kind: 'rule',
    files: (request) => [
      {
        path: `.claude/rules/${request.name}.md`,
        content: writeFrontmatterDocument({ paths: sourceGlob(request) }, ruleBody(request)),
      },
    ],
  },
  skillScaffold('.claude/skills'),
  {
    kind: 'command',
    files: ({ name, description }) => [
      {
        path: `.claude/commands/${name}.md`,
        content: writeFrontmatterDocument(
          { description, 'argument-hint': '[text]', 'disable-model-invocation': true },
          `\n${WRITE_HERE} Write the prompt.\n\n$ARGUMENTS\n`,
        ),
      },
    ],
  },
  {
    kind: 'subagent',
    files: ({ name, description }) => [
      {
        path: `.claude/agents/${name}.md`,
        content: writeFrontmatterDocument({ name, description, tools: 'Read, Grep, Glob' }, subagentBody()),
      },
    ],
  },
  {
    kind: 'settings',
    isNameless: true,
    files: () => [
      {
        path: SETTINGS,
        entries: [
          { at: ['permissions', 'allow'], value: [] },
          { at: ['permissions', 'deny'], items: ['Read(.env)', 'Read(.env.*)'] },
        ],
      },
    ],
  },
  hookScaffold('.claude/hooks', (script) => {
    const hooks = [{ type: 'command', command: `"$CLAUDE_PROJECT_DIR"/${script}`, timeout: 30 }];
    return { path: SETTINGS, entries: [{ at: ['hooks', 'PreToolUse'], items: [{ matcher: 'Bash', hooks }] }] };
  }),
  {
    kind: 'plugin',
    files(request) {
      const { name, description } = request;
      return [
        {
          path: `${name}/skills/${name}/SKILL.md`,
          content: writeFrontmatterDocument({ name, description }, skillBody(request)),
        },
        {
          path: `${name}/.claude-plugin/plugin.json`,
          content: `${JSON.stringify({ name, version: '0.1.0', description }, undefined, 2)}\n`,
        },
      ];
    },
  },
];
