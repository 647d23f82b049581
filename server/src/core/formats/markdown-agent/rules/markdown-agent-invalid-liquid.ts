import { changeTo } from '../../../rules/fixes';
import type { Rule } from '../../../rules/rule';
import { nearest, quote } from '../../../words';
import { OBSERVED } from '../evidence';
import { importedFault } from '../imported-text';
import { importsOf, isPathImport } from '../imports';
import { TASK } from '../kinds';
import { programName } from '../program';
import { analyseTemplate, liquidEngine } from '../template';

export const markdownAgentInvalidLiquid: Rule = {
  id: 'markdown-agent-invalid-liquid',
  severity: 'error',
  summary: "A task's body is not valid Liquid, or uses a filter that does not exist.",
  reason:
    'The whole body is a Liquid template, code blocks and imported files included. An unclosed or unknown tag stops the run, and an unknown ' +
    'filter is skipped. Put text that only looks like Liquid between `{% raw %}` and `{% endraw %}`.',
  evidence: OBSERVED,
  kinds: [TASK],
  examples: {
    wrong: { 'review.claude.md': '---\n_level: high\n---\n{% if _level == "high" %}Be strict.\n' },
    right: { 'review.claude.md': '---\n_level: high\n---\n{% if _level == "high" %}Be strict.{% endif %}\n' },
  },
  check(file, report) {
    const { fault, unknownFilter } = file.derive(analyseTemplate);
    if (fault)
      report({
        range: fault.range,
        // Imports come first, so an imported file may open or close a block.
        severity: fault.isHalfBlock && file.derive(importsOf).some(isPathImport) ? 'warning' : 'error',
        message: `${programName(file)} refuses to run this task: Liquid reports ${quote(fault.message)}.`,
      });
    const imported = fault ? undefined : importedFault(file);
    if (imported)
      report({
        range: imported.range,
        // A glob or a symbol, which is not expanded here, could hold the other half of a block.
        severity: 'warning',
        message: `${programName(file)} refuses to run this task: at ${imported.where}, Liquid reports ${quote(imported.message)}.`,
      });
    if (!unknownFilter) return;
    const { name, range } = unknownFilter;
    const near = nearest(name, Object.keys(liquidEngine().filters));
    report({
      range,
      severity: 'warning',
      message: `${programName(file)} skips this filter: Liquid has none named ${quote(name)}.`,
      fixes: near ? [changeTo(file.path, range, near)] : [],
    });
  },
};
