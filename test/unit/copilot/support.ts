import { complete } from '../../../server/src/core/features/completion';
import { absolute, check, projectOf, ROOT, withCursor } from '../../support/project';

/** One runtime's findings as `SEVERITY RULE LINE`. */
export const findingsOf = (runtime, files) =>
  check(files)
    .filter(({ message }) => runtime.test(message))
    .map(({ severity, rule, line }) => `${severity} ${rule} ${line}`);

/** A runtime's context, with paths as users see them. */
export function contextOf(runtime, files, { folder = '.', file } = {}) {
  const project = projectOf(files);
  const request = { folder: folder === '.' ? ROOT : absolute(folder), file: file && absolute(file) };
  const { loaded, onDemand, skipped, listings } = project.format(runtime).context(project, request);
  const reasons = (list) => Object.fromEntries(list.map(({ path, reason }) => [project.display(path), reason]));
  return {
    loaded: loaded.map(({ path }) => project.display(path)),
    onDemand: reasons(onDemand),
    skipped: reasons(skipped),
    listed: Object.fromEntries(listings.map(({ title, entries }) => [title, entries.map(({ name }) => name)])),
  };
}

export function offered(files) {
  const { project, path, offset } = withCursor(files);
  return complete(project, path, offset).map(({ label }) => label);
}
