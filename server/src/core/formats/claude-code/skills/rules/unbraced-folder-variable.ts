import { replaceChange } from '../../../../change';
import { resolve } from '../../../../paths';
import type { AgentFile } from '../../../../project/agent-file';
import type { ExampleFiles, Rule } from '../../../../rules/rule';
import { lineAround, span } from '../../../../text';
import { OBSERVED } from '../../evidence';
import { INVOCABLE_KINDS } from '../kinds';

const PATH_FROM_VARIABLE = /(?<!\\)\$(CLAUDE_(?:PLUGIN_ROOT|PROJECT_DIR))"?\/([\w.@/-]*\w)/g;

/** Whether the file is in the folder that the variable stands for, so that a path from it can be looked up. */
function liesIn({ place }: AgentFile, variable: string): boolean {
  return place.scope === (variable === 'CLAUDE_PLUGIN_ROOT' ? 'plugin' : 'project');
}

const plugin = (variable: string): ExampleFiles => ({
  '.claude-plugin/plugin.json': '{ "name": "kit" }\n',
  'commands/notes.md': `Run \`sh "${variable}/scripts/notes.sh"\`.\n`,
  'scripts/notes.sh': 'git log --oneline\n',
});

export const unbracedFolderVariable: Rule = {
  id: 'unbraced-folder-variable',
  severity: 'warning',
  summary: 'A prompt reaches a file through `$CLAUDE_PLUGIN_ROOT` or `$CLAUDE_PROJECT_DIR` without braces.',
  reason:
    'Claude Code fills in only the form with braces. Hooks get these variables from their environment, but the shell ' +
    'that the model uses does not have them. Only a path to an existing file is reported, and no line about hooks.',
  evidence: OBSERVED,
  kinds: [...INVOCABLE_KINDS, 'claude-code/plugin-subagent'],
  examples: { wrong: plugin('$CLAUDE_PLUGIN_ROOT'), right: plugin('${CLAUDE_PLUGIN_ROOT}') },
  check(file, report) {
    const { text, data, place, project } = file;
    if (!text.includes('$CLAUDE_P')) return;
    for (const { 1: variable = '', 2: path = '', index } of text.matchAll(PATH_FROM_VARIABLE)) {
      if (index < data.bodyStart || !liesIn(file, variable) || text.includes(`${variable}=`)) continue;
      const line = lineAround(text, index);
      if (/hook|"command"/i.test(text.slice(line.start, line.end))) continue;
      if (!project.files.isFile(resolve(place.root, path))) continue;
      const [range, meant] = [span(index, index + variable.length + 1), `\${${variable}}`];
      report({
        range,
        message: `Claude Code fills in only ${meant}, with braces, and the model's shell has no such variable.`,
        fixes: [{ title: 'Add braces', safe: false, change: replaceChange(file.path, range, meant) }],
      });
    }
  },
};
