import { basename } from '../../../../paths';
import type { Rule } from '../../../../rules/rule';
import { lineAround } from '../../../../text';
import { JOBS_KIND } from '../../automation/kinds';
import { DOCUMENTED } from '../../evidence';
import { WORKSPACE_FILES, WORKSPACE_KIND } from '../files';

const WORKSPACE = { 'SOUL.md': 'Be direct.\n', 'IDENTITY.md': '- Name: Scribe\n' };

export const openclawRetiredFile: Rule = {
  id: 'openclaw-retired-file',
  severity: 'info',
  summary: 'OpenClaw has retired this file.',
  reason:
    'Current versions no longer read `TOOLS.md`, `HEARTBEAT.md` or `cron/jobs.json`; `openclaw doctor --fix` imports ' +
    'them. They are still checked and converted.',
  evidence: DOCUMENTED,
  kinds: [WORKSPACE_KIND, JOBS_KIND],
  examples: {
    wrong: { ...WORKSPACE, 'TOOLS.md': 'Use gh for GitHub.\n' },
    right: { ...WORKSPACE, 'AGENTS.md': '## Tools\n\nUse gh for GitHub.\n' },
  },
  check({ path, text, kind }, report) {
    const cure =
      kind.id === JOBS_KIND ? 'imports the jobs into its database' : WORKSPACE_FILES[basename(path)]?.retired;
    if (!cure) return;
    report({
      range: lineAround(text, 0),
      message: `OpenClaw has retired ${basename(path)}; "openclaw doctor --fix" ${cure}.`,
    });
  },
};
