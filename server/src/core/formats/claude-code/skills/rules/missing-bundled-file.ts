import { dirname } from '../../../../paths';
import type { AgentFile } from '../../../../project/agent-file';
import { isBuildOutput } from '../../../../project/other-machines';
import type { Rule } from '../../../../rules/rule';
import { markdownTree, nodesAround } from '../../../../syntax/markdown';
import { quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { INVOCABLE_KINDS } from '../kinds';
import { bundledPaths, namesFile } from '../mentions';
import { skillWith } from './examples';

/** Samples in another format, such as a hook's JSON, speak of some other plugin's files. */
function isInSample({ text, document, data }: AgentFile, offset: number): boolean {
  const fence = nodesAround(markdownTree(document, data.bodyStart), offset).find(({ name }) => name === 'FencedCode');
  return fence !== undefined && /^[`~]+\s*(?:json|ya?ml|markdown|md)/.test(text.slice(fence.from, fence.from + 30));
}

/** Data that the skill may write itself, or ask the user for, unless it lies with the skill's materials. */
const STATE = /\.(?:jsonl?|ya?ml|log|db|csv|txt|env|pid|lock)$/;
const BUNDLED_FOLDER = /\/(?:references?|assets|templates?|schemas?)\/[^/]+$/;

const RUN = skillWith('', 'Run `python3 ${CLAUDE_SKILL_DIR}/scripts/collect.py`.');

export const missingBundledFile: Rule = {
  id: 'missing-bundled-file',
  severity: 'warning',
  summary: "A path from the skill's or the plugin's folder leads to no file.",
  reason:
    'Claude Code replaces `${CLAUDE_SKILL_DIR}` and `${CLAUDE_PLUGIN_ROOT}` without looking at the disk, so the fault ' +
    'shows only when the model tries to read or run the file.',
  evidence: OBSERVED,
  kinds: INVOCABLE_KINDS,
  examples: { wrong: RUN, right: { ...RUN, '.claude/skills/notes/scripts/collect.py': 'print("done")\n' } },
  check(file, report) {
    const { files } = file.project;
    const paths = file.derive(bundledPaths).filter(namesFile);
    const missing = paths.filter(({ target }) => !files.exists(target));
    // A skill on how to write plugins names many files of an imagined one, and none of its own.
    if (missing.length > 2 && missing.length === paths.length) return;
    for (const { range, target, variable } of missing) {
      const isBuilt = isBuildOutput(target.slice(file.place.root.length));
      if (
        isBuilt ||
        isInSample(file, range.start) ||
        (variable === 'CLAUDE_PLUGIN_ROOT' && !files.isFolder(dirname(target)))
      )
        continue;
      report({
        range,
        severity: STATE.test(target) && !BUNDLED_FOLDER.test(target) ? 'info' : 'warning',
        absent: target,
        cause: target,
        message: `Claude Code sends the model to ${quote(file.project.display(target))}, which does not exist.`,
      });
    }
  },
};
