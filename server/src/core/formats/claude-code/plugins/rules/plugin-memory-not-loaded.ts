import { basename, dirname } from '../../../../paths';
import type { Rule } from '../../../../rules/rule';
import { lineAround } from '../../../../text';
import { OBSERVED } from '../../evidence';
import { pluginRootOf } from '../plugin';

const PLUGIN = { 'kit/.claude-plugin/plugin.json': '{ "name": "kit" }\n' };

export const pluginMemoryNotLoaded: Rule = {
  id: 'plugin-memory-not-loaded',
  severity: 'info',
  summary: "A plugin's `CLAUDE.md` does not reach those who install it.",
  reason:
    "It guides only those who work in the plugin's folder. Instructions for the plugin's users belong in a skill. " +
    "At the top of a repository it is taken to be for the plugin's developers and is not reported.",
  evidence: OBSERVED,
  kinds: ['claude-code/memory'],
  examples: {
    wrong: { ...PLUGIN, 'kit/CLAUDE.md': 'Keep notes short.\n' },
    right: { ...PLUGIN, 'CLAUDE.md': 'Keep notes short.\n' },
  },
  check({ path, project, text }, report) {
    if (
      basename(path) !== 'CLAUDE.md' ||
      dirname(path) === project.root ||
      pluginRootOf(path, project) !== dirname(path)
    )
      return;
    report({
      range: lineAround(text, 0),
      message: 'Claude Code does not load this file for those who install the plugin.',
    });
  },
};
