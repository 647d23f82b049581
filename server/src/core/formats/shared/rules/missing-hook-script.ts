import { isBuildOutput } from '../../../project/other-machines';
import type { Rule } from '../../../rules/rule';
import { SCHEMA_EVIDENCE } from '../../../rules/schema-faults';
import { hookReferences } from '../hooks/scripts';
import { traitsOf } from './traits';

const SETTINGS =
  '{ "hooks": { "BeforeTool": [{ "hooks": [{ "type": "command", "command": "sh scripts/guard.sh" }] }] } }\n';

export const missingHookScript: Rule = {
  id: 'missing-hook-script',
  severity: 'warning',
  summary: 'A hook of Codex, Gemini CLI, Copilot or Cursor runs a script that is not in the project.',
  reason: "Hooks run in the session's folder, not in the folder of the file that defines them.",
  evidence: SCHEMA_EVIDENCE,
  kinds: (kind) => traitsOf(kind).hasHooks === true,
  examples: {
    wrong: { '.gemini/settings.json': SETTINGS },
    right: { '.gemini/settings.json': SETTINGS, 'scripts/guard.sh': 'exit 0\n' },
  },
  check(file, report) {
    const { project } = file;
    for (const { range, target, isCertain } of file.derive(hookReferences)) {
      const isBuilt = isBuildOutput(target.slice(file.place.root.length));
      if (!isCertain || isBuilt || project.files.exists(target)) continue;
      report({
        range,
        message: `This hook fails in ${file.format.name}: ${project.display(target)} does not exist.`,
        absent: target,
      });
    }
  },
};
