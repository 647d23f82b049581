import type { Scaffold } from '../../scaffold/scaffold';
import {
  hookScaffold,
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
    files: ({ name, description }) => [
      {
        path: `.cursor/agents/${name}.md`,
        content: writeFrontmatterDocument({ name, description, readonly: true }, subagentBody()),
      },
    ],
  },
  {
    kind: 'settings',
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
  hookScaffold('.cursor/hooks', (script) => ({
    path: '.cursor/hooks.json',
    entries: [
      { at: ['version'], value: 1 },
      {
        at: ['hooks', 'preToolUse'],
        items: [{ matcher: 'Shell', command: `./${script}`, timeout: 30, failClosed: true }],
      },
    ],
  })),
];
