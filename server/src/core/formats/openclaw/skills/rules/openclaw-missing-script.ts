import { isBuildOutput } from '../../../../project/other-machines';
import type { Rule } from '../../../../rules/rule';
import { quote } from '../../../../words';
import { DOCUMENTED } from '../../evidence';
import { BASE_DIR, baseDirPaths } from '../base-dir';
import { GATED, skillWith } from '../examples';
import { SKILL_KIND } from '../kinds';

/** Other files, and those in build folders, may be made by the skill itself. */
const SCRIPT = /\.(?:sh|bash|py|[cm]?js|ts|rb|pl|ps1)$/;
const HIDDEN_FOLDER = /(?:^|\/)\.[^/]+\//;
const RUNS_SCRIPT = skillWith(GATED, 'Run `sh {baseDir}/scripts/collect.sh`.\n');

export const openclawMissingScript: Rule = {
  id: 'openclaw-missing-script',
  severity: 'warning',
  summary: 'A skill names a script under `{baseDir}` that is not in its folder.',
  reason: "`{baseDir}` stands for the skill's own folder, so the command fails when the agent runs it.",
  evidence: DOCUMENTED,
  kinds: [SKILL_KIND],
  examples: { wrong: RUNS_SCRIPT, right: { ...RUNS_SCRIPT, 'skills/notes/scripts/collect.sh': 'git log\n' } },
  check(file, report) {
    if (!file.text.includes(BASE_DIR)) return;
    const seen = new Set<string>();
    for (const { range, target } of file.derive(baseDirPaths)) {
      const written = file.text.slice(range.start, range.end);
      if (
        !SCRIPT.test(written) ||
        isBuildOutput(written) ||
        HIDDEN_FOLDER.test(written) ||
        seen.has(target) ||
        file.project.files.exists(target)
      )
        continue;
      seen.add(target);
      report({
        range,
        absent: target,
        message: `OpenClaw's agent cannot run ${quote(written)}: the skill's folder has no such file.`,
      });
    }
  },
};
