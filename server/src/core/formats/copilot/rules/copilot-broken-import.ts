import { basename, dirname, relative } from '../../../paths';
import { changeTo } from '../../../rules/fixes';
import type { Rule } from '../../../rules/rule';
import { OBSERVED } from '../evidence';
import { importsIn, mayImport } from '../imports';

export const copilotBrokenImport: Rule = {
  id: 'copilot-broken-import',
  severity: 'warning',
  summary: 'An `@import` in an instruction file of Copilot leads nowhere, or out of the project.',
  reason:
    'The path starts at the importing file, which for `copilot-instructions.md` is `.github`, and must stay in the project.' +
    ' The path of a file in a folder that is really named `@docs`, say, is no import.',
  evidence: OBSERVED,
  kinds: ['copilot/instructions'],
  examples: {
    wrong: { '.github/copilot-instructions.md': 'Follow @docs/style.md\n', 'docs/style.md': 'Use tabs.\n' },
    right: { '.github/copilot-instructions.md': 'Follow @../docs/style.md\n', 'docs/style.md': 'Use tabs.\n' },
  },
  check({ project, path, document, place }, report) {
    if (place.scope !== 'project' || basename(path) === 'GEMINI.md') return;
    for (const { range, written, target } of importsIn(project, path, document)) {
      if (!written.endsWith('.md')) continue;
      if (!mayImport(project, path, target)) {
        const severity = place.standing === 'own' ? 'warning' : 'info';
        report({ range, severity, message: 'Copilot loads nothing here: it imports only files inside the project.' });
      } else if (place.standing === 'own' && !project.files.exists(target)) {
        // A folder's name can start with "@", and the model then reads the path as it stands.
        const literal = project.absolute(`@${written}`, place.root);
        if (project.files.isFolder(dirname(literal)) && written.includes('/')) {
          const message = `Copilot finds nothing here: there is no ${project.display(literal)}.`;
          if (!project.files.exists(literal)) report({ range, message, absent: literal });
          continue;
        }
        const meant = project.absolute(written, place.root);
        const text = relative(dirname(path), meant);
        const fix = changeTo(path, range, text);
        const message = `Copilot loads nothing here: there is no ${project.display(target)}.`;
        report(project.files.isFile(meant) ? { range, message, fixes: [fix] } : { range, message, absent: target });
      }
    }
  },
};
