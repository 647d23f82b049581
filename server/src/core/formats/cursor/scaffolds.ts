import type { Scaffold } from '../../scaffold/scaffold';
import {
  hookScript,
  instructionsScaffold,
  ruleBody,
  skillScaffold,
  sourceGlob,
  subagentBody,
} from '../../scaffold/templates';
import { writeFrontmatterDocument } from '../../syntax/frontmatter';
import { manualSkillScaffold } from '../shared/manual-skill';
import { CLI_CONFIG } from './convert/permissions';
import { ruleDocument } from './rule-document';

export const scaffolds: Scaffold[] = [
  instructionsScaffold('AGENTS.md'),
  {
    kind: 'rule',
    summary: 'Instructions that load when a matching file is in context',
    files: (request) => [
      {
        path: `.cursor/rules/${request.name}.mdc`,
        content: ruleDocument(
          { description: request.description, globs: sourceGlob(request), alwaysApply: false },
          ruleBody(request),
        ),
      },
    ],
  },
  skillScaffold('.cursor/skills'),
  manualSkillScaffold('.cursor/skills'),
  {
    kind: 'subagent',
    summary: 'A helper with its own context, which changes nothing',
    files: ({ name, description }) => [
      {
        path: `.cursor/agents/${name}.md`,
        content: writeFrontmatterDocument({ name, description, readonly: true }, subagentBody()),
      },
    ],
  },
  {
    kind: 'settings',
    summary: "Permissions that keep Cursor's CLI out of .env files and allow nothing new",
    isNameless: true,
    files: () => [
      {
        path: CLI_CONFIG,
        entries: [
          { at: ['permissions', 'allow'], value: [] },
          { at: ['permissions', 'deny'], items: ['Read(**/.env)', 'Read(**/.env.*)'] },
        ],
      },
    ],
  },
  {
    kind: 'hook',
    summary: 'A script that sees each shell command first and can block it',
    files(request) {
      const path = `.cursor/hooks/${request.name}.sh`;
      const hook = { matcher: 'Shell', command: `./${path}`, timeout: 30, failClosed: true };
      return [
        { path, content: hookScript(request), mode: 0o755 },
        {
          path: '.cursor/hooks.json',
          entries: [
            { at: ['version'], value: 1 },
            { at: ['hooks', 'preToolUse'], items: [hook] },
          ],
        },
      ];
    },
  },
];
