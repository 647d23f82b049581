import { planConversion, readSetup } from '../../../server/src/core/convert/plan';
import { absolute, applied, projectOf, ROOT } from '../../support/project';

const asText = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, content]) => [
      path,
      typeof content === 'string' ? content : Buffer.from(content).toString(),
    ]),
  );

/** Converts in place. `files` is the project afterwards, and each loss has its `file` and `line`. */
export function convert(files, to, { path, ...request } = {}) {
  const project = projectOf(files);
  const plan = planConversion(project, { to, path: path && absolute(path), ...request });
  const losses = plan.losses.map(({ origin, ...loss }) => ({
    ...loss,
    file: project.display(origin.path),
    line: (project.files.document(origin.path)?.lines.positionAt(origin.offset).line ?? 0) + 1,
  }));
  const written = [...plan.change.edits, ...plan.change.operations].map((each) => project.display(each.path)).sort();
  return {
    ...plan,
    origins: plan.losses.map(({ origin }) => origin),
    losses,
    written,
    files: asText(applied(files, plan.change)),
  };
}

/** Converts into an empty folder. `files` is that folder as a project of its own. */
export function convertAway(files, to, request = {}) {
  const result = convert(files, to, { out: `${ROOT}/out`, ...request });
  const moved = Object.entries(result.files).flatMap(([path, content]) =>
    path.startsWith('out/') ? [[path.slice(4), content]] : [],
  );
  return { ...result, files: Object.fromEntries(moved) };
}

/** The files in the neutral model. */
export function setupOf(files, from) {
  const project = projectOf(files);
  return readSetup(project, ROOT, project.format(from)).setup;
}

/** Each loss as `KIND FILE:LINE`. */
export const places = ({ losses }) => losses.map(({ kind, file, line }) => `${kind} ${file}:${line}`);

export const json = (value) => `${JSON.stringify(value, undefined, 2)}\n`;

export const markdown = (header, body = 'Do it.') => `---\n${header}\n---\n${body}\n`;
