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

export const scaffolds: Scaffold[] = [
  instructionsScaffold('.github/copilot-instructions.md'),
  {
    kind: 'rule',
    summary: 'Instructions that load when a matching file is viewed',
    files: (request) => [
      {
        path: `.github/instructions/${request.name}.instructions.md`,
        content: writeFrontmatterDocument(
          { description: request.description, applyTo: sourceGlob(request).join(',') },
          ruleBody(request),
        ),
      },
    ],
  },
  skillScaffold('.github/skills'),
  manualSkillScaffold('.github/skills'),
  {
    kind: 'subagent',
    summary: 'A custom agent that can only read and search',
    files: ({ name, description }) => [
      {
        path: `.github/agents/${name}.agent.md`,
        content: writeFrontmatterDocument({ name, description, tools: ['read', 'search'] }, subagentBody()),
      },
    ],
  },
  {
    kind: 'hook',
    summary: 'A script that sees each shell command first and can block it',
    files(request) {
      const path = `.github/hooks/${request.name}.sh`;
      const hook = { type: 'command', matcher: 'bash', bash: `./${path}`, timeoutSec: 30 };
      return [
        { path, content: hookScript(request), mode: 0o755 },
        {
          path: `.github/hooks/${request.name}.json`,
          entries: [
            { at: ['version'], value: 1 },
            { at: ['hooks', 'preToolUse'], items: [hook] },
          ],
        },
      ];
    },
  },
];
