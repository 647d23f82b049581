// Small projects in memory, written as text by path. `‸` marks the cursor.
import { editsByPath } from '../../server/src/core/change';
import { fixAll } from '../../server/src/core/features/fix';
import { formats } from '../../server/src/core/formats';
import { isInside } from '../../server/src/core/paths';
import { Project } from '../../server/src/core/project/project';
import { checkFiles } from '../../server/src/core/rules/run';
import { applyEdits } from '../../server/src/core/text';
import { absolute, HOME, MemoryHost, ROOT } from './memory-host';

export { absolute, HOME, ROOT };

export function projectOf(files) {
  return new Project(ROOT, new MemoryHost(files), formats, { onStale() {} }).load();
}

/** The project without the marker, and where the marker was. */
export function withCursor(files) {
  const [path, text] = Object.entries(files).find(([, each]) => each.includes('‸'));
  const project = projectOf({ ...files, [path]: text.replace('‸', '') });
  return { project, path: absolute(path), offset: text.indexOf('‸'), file: project.agentFiles(absolute(path))[0] };
}

export function findingsIn(project) {
  return checkFiles(project, project.paths()).map((finding) => {
    const { text, lines } = project.files.document(finding.path);
    const { start, end } = finding.range;
    return {
      ...finding,
      file: project.display(finding.path),
      line: lines.positionAt(start).line + 1,
      text: text.slice(start, end),
    };
  });
}

/** All findings, the user's files included, each with its `file`, `line` and marked `text`. */
export const check = (files) => findingsIn(projectOf(files));

export const rulesOf = (files) => check(files).map(({ rule }) => rule);

/** The files after a change. */
export function applied(files, change) {
  const name = (path) => (isInside(HOME, path) ? `~${path.slice(HOME.length)}` : path.slice(ROOT.length + 1));
  const result = { ...files };
  for (const [path, edits] of editsByPath(change))
    result[name(path)] = applyEdits(result[name(path)].replace('‸', ''), edits);
  for (const operation of change.operations) {
    const path = name(operation.path);
    if (operation.type === 'write') result[path] = operation.content;
    else if (operation.type === 'link') result[path] = `-> ${operation.target}`;
    else {
      for (const each of Object.keys(result).filter((key) => isInside(path, key))) {
        const content = result[each];
        delete result[each];
        if (operation.type === 'move') result[name(operation.to) + each.slice(path.length)] = content;
      }
    }
  }
  return result;
}

/** The files after `--fix`. */
export function fixed(files) {
  const project = projectOf(files);
  return applied(files, fixAll(project, project.paths()).change);
}

/** The files after the first quick fix of a rule's first finding. */
export function quickFixed(files, rule) {
  return applied(files, check(files).find((finding) => finding.rule === rule).fixes[0].change);
}
