import { type Scaffold, WRITE_HERE } from '../../../scaffold/scaffold';
import {
  hookScript,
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
    summary: 'Instructions that load when a matching file is touched',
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
    summary: 'A prompt that only you start, as /name',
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
    summary: 'A helper with its own context, which can only read and search',
    files: ({ name, description }) => [
      {
        path: `.claude/agents/${name}.md`,
        content: writeFrontmatterDocument({ name, description, tools: 'Read, Grep, Glob' }, subagentBody()),
      },
    ],
  },
  {
    kind: 'settings',
    summary: 'Permissions that keep the agent out of .env files and allow nothing new',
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
  {
    kind: 'hook',
    summary: 'A script that sees each shell command first and can block it',
    files(request) {
      const path = `.claude/hooks/${request.name}.sh`;
      const group = {
        matcher: 'Bash',
        hooks: [{ type: 'command', command: `"$CLAUDE_PROJECT_DIR"/${path}`, timeout: 30 }],
      };
      return [
        { path, content: hookScript(request), mode: 0o755 },
        { path: SETTINGS, entries: [{ at: ['hooks', 'PreToolUse'], items: [group] }] },
      ];
    },
  },
  {
    kind: 'plugin',
    summary: 'A folder with a manifest and a first skill, to share with others',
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
