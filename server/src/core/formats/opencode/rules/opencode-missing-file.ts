import { child } from '../../../paths';
import type { Rule } from '../../../rules/rule';
import { OBSERVED } from '../evidence';
import { listedInstructions, substitutedFiles } from '../named-files';

/** Four words or more, with no extension at the end. */
const SENTENCE = /^(?:\S+\s+){3}(?!.*\.\w{1,4}$)/s;

export const opencodeMissingFile: Rule = {
  id: 'opencode-missing-file',
  severity: 'warning',
  summary: "A file that OpenCode's configuration names does not exist.",
  reason:
    'An entry of `instructions` then loads nothing. A `{file:path}` stops OpenCode from starting; it is only a ' +
    'warning, because such a file is often a secret that each user creates.' +
    ' An entry for `AGENTS.md`, which needs none, is information.',
  evidence: OBSERVED,
  kinds: ['opencode/config'],
  examples: {
    wrong: { 'opencode.json': '{ "instructions": ["docs/style.md"] }\n' },
    right: { 'opencode.json': '{ "instructions": ["docs/style.md"] }\n', 'docs/style.md': 'Use tabs.\n' },
  },
  check(file, report) {
    const { project } = file;
    for (const { range, target, relation } of [...listedInstructions(file), ...substitutedFiles(file)]) {
      if (project.files.exists(target) || !project.isReported(target)) continue;
      const effect = relation === 'import' ? 'OpenCode loads nothing here' : 'OpenCode does not start';
      if (relation === 'import' && SENTENCE.test(file.text.slice(range.start, range.end))) {
        const message = 'OpenCode never shows the model this text: "instructions" lists files. Put it in AGENTS.md.';
        report({ range, message, cause: 'sentence' });
      } else {
        const isDefault = relation === 'import' && target === child(file.place.root, 'AGENTS.md');
        const message = `${effect}: there is no ${project.display(target)}.`;
        report({
          range,
          message,
          absent: target,
          severity: isDefault ? 'info' : 'warning',
          isSlight: relation === 'import',
        });
      }
    }
  },
};
