import type { Change } from '../change';
import { editBetween } from '../convert/changes';
import { mergeConfig, readConfig } from '../convert/config-merge';
import { slug } from '../convert/skills';
import { Refusal } from '../errors';
import type { Format } from '../formats/format';
import { basename, resolve } from '../paths';
import type { Project } from '../project/project';
import type { SymbolKind } from '../project/symbols';
import { nodeAt } from '../syntax/tree';
import { lineAround, type Range, span } from '../text';
import { listOf, quote } from '../words';
import { type Scaffold, type ScaffoldFile, type ScaffoldKind, WRITE_HERE } from './scaffold';

export interface NewRequest {
  kind: string;
  name: string;
  /** By default the first runtime that has the kind. */
  runtime?: string;
  description?: string;
}

export interface NewFiles {
  change: Change;
  /** Where the author writes next, in the file as it is after the change. */
  next: { path: string; range: Range };
}

export interface NameProblem {
  type: 'invalid' | 'taken';
  message: string;
}

/** Names that one runtime cannot have twice. A skill and a command are called alike. */
const RIVALS: Partial<Record<ScaffoldKind, SymbolKind[]>> = {
  skill: ['skill', 'command'],
  command: ['skill', 'command'],
  subagent: ['subagent'],
  plugin: ['plugin'],
};

/** Names of devices, which no file may have on Windows. */
const RESERVED = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;

function scaffoldFor(
  project: Project,
  { kind, runtime }: Pick<NewRequest, 'kind' | 'runtime'>,
): { format: Format; scaffold: Scaffold } {
  const all = project.formats.flatMap((format) => (format.scaffolds ?? []).map((scaffold) => ({ format, scaffold })));
  const ofKind = all.filter(({ scaffold }) => scaffold.kind === kind);
  const found = ofKind.find(({ format }) => runtime === undefined || format.id === runtime);
  if (found) return found;
  if (ofKind.length === 0) {
    throw new Refusal(
      `${quote(kind)} is not a kind of file. Use ${listOf([...new Set(all.map(({ scaffold }) => scaffold.kind))])}.`,
    );
  }
  const name = project.format(runtime ?? '')?.name ?? quote(runtime ?? '');
  throw new Refusal(`There is no ${kind} scaffold for ${name}. Use ${listOf(ofKind.map(({ format }) => format.id))}.`);
}

function filesFor(project: Project, request: NewRequest): ScaffoldFile[] {
  const { scaffold } = scaffoldFor(project, request);
  const { root } = project;
  const name = request.name.replace(/\s+/g, ' ').trim() || basename(root);
  const title = scaffold.isNameless ? name : name.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());
  const description = request.description?.trim() || `Say what this ${scaffold.kind} does and when to use it.`;
  return scaffold
    .files({ project, root, name, title, description })
    .map((file) => ({ ...file, path: resolve(root, file.path) }));
}

/** Why the name cannot be used, if it cannot. Cheap enough for every keystroke. */
export function nameProblem(project: Project, request: NewRequest): NameProblem | undefined {
  const { format, scaffold } = scaffoldFor(project, request);
  const { name } = request;
  if (!scaffold.isNameless && slug(name) !== name) {
    const hint = /[a-z\d]/i.test(name) ? `, as in ${quote(slug(name))}` : '';
    return { type: 'invalid', message: `A name has 1 to 64 lower-case letters, digits and single hyphens${hint}.` };
  }
  if (!scaffold.isNameless && RESERVED.test(name))
    return { type: 'invalid', message: `Windows allows no file named ${quote(name)}.` };
  const files = filesFor(project, request);
  const present = files.find((file) => !('entries' in file) && project.files.entry(file.path));
  if (present) return { type: 'taken', message: `${project.display(present.path)} exists already.` };
  const rival = project
    .definitionsNamed(name)
    .find(
      (each) =>
        each.runtime === format.id &&
        each.scope !== 'collection' &&
        RIVALS[scaffold.kind]?.includes(each.symbol) &&
        project.isVisible(each, files[0]?.path ?? project.root),
    );
  return (
    rival && {
      type: 'taken',
      message: `${quote(name)} is the name of the ${rival.symbol} in ${project.display(rival.path)}.`,
    }
  );
}

function placeToWrite(text: string): Range {
  const at = text.indexOf(WRITE_HERE, text.startsWith('---\n') ? text.indexOf('\n---\n') : 0);
  return at < 0 ? span(text.length) : span(at, lineAround(text, at).end);
}

/** Works out the new files and changes nothing. Throws a `Refusal` for a name with a problem. */
export function planScaffold(project: Project, request: NewRequest): NewFiles {
  const problem = nameProblem(project, request);
  if (problem) throw new Refusal(problem.message);
  const change: Change = { edits: [], operations: [] };
  const places = filesFor(project, request).map((file): NewFiles['next'] => {
    const { path } = file;
    if ('link' in file) {
      change.operations.push({ type: 'link', path, target: file.link });
      return { path, range: span(0) };
    }
    if ('content' in file) {
      change.operations.push({ type: 'write', ...file });
      return { path, range: placeToWrite(file.content) };
    }
    const root = readConfig(project, path)?.root;
    const { text } = mergeConfig(
      project,
      path,
      file.entries.filter((entry) => 'items' in entry || !nodeAt(root, ...entry.at)),
    );
    const before = project.files.document(path)?.text;
    const edit = editBetween(before ?? '', text);
    if (before === undefined) change.operations.push({ type: 'write', path, content: text });
    else if (before !== text) change.edits.push({ path, ...edit });
    const emptyList = edit.text.indexOf('[]');
    return { path, range: span(edit.range.start + (emptyList < 0 ? edit.text.length : emptyList + 1)) };
  });
  return { change, next: places[0] as NewFiles['next'] };
}
