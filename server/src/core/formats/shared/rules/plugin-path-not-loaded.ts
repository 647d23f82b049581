import { resolve } from '../../../paths';
import { changeString } from '../../../rules/fixes';
import type { Rule } from '../../../rules/rule';
import { SCHEMA_EVIDENCE } from '../../../rules/schema-faults';
import { rangeInString } from '../../../syntax/tree';
import { quote } from '../../../words';
import { pluginTraitsOf } from '../plugins';

/** Templates name these whether or not the plugin has any. */
const USUAL_PATH = /^(?:\.\/)?(?:skills|agents|commands|rules|GEMINI\.md)\/?$/;

const SKILL = { 'guides/notes/SKILL.md': '---\nname: notes\ndescription: Writes notes.\n---\n\nWrite them.\n' };

export const pluginPathNotLoaded: Rule = {
  id: 'plugin-path-not-loaded',
  severity: 'warning',
  summary: 'A path in the manifest of a Codex, Copilot or Cursor plugin, or of a Gemini CLI extension, loads nothing.',
  reason:
    "Paths start from the plugin's folder and must stay inside it. Codex also passes over one that does not start with `./`. " +
    'The plugin is installed all the same. It is information for a usual name, such as `skills` or `GEMINI.md`, which templates write either way.',
  evidence: SCHEMA_EVIDENCE,
  kinds: (kind) => pluginTraitsOf(kind).namedPaths !== undefined,
  examples: {
    wrong: { '.codex-plugin/plugin.json': '{ "name": "kit", "skills": "guides" }\n', ...SKILL },
    right: { '.codex-plugin/plugin.json': '{ "name": "kit", "skills": "./guides" }\n', ...SKILL },
  },
  check(file, report) {
    const { project, place, text } = file;
    for (const { node, fault, mended } of pluginTraitsOf(file.kind).namedPaths?.(file) ?? []) {
      const target = resolve(place.root, node.value);
      if (!fault && project.files.exists(target)) continue;
      const range = rangeInString(text, node);
      report({
        range,
        severity: USUAL_PATH.test(node.value) ? 'info' : 'warning',
        absent: fault ? undefined : target,
        message: `${file.format.name} loads nothing from this path: ${fault ?? `${quote(project.display(target))} does not exist`}.`,
        fixes: mended ? [changeString(file, node, mended)] : [],
      });
    }
  },
};
