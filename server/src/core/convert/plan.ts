import type { Change } from '../change';
import { Refusal } from '../errors';
import type { Format } from '../formats/format';
import { isInside } from '../paths';
import type { Project } from '../project/project';
import { withoutSecrets } from '../secrets';
import { listOf, quote } from '../words';
import { type Conflict, changeFor } from './changes';
import { writeCrontab } from './crontab';
import type { Write } from './draft';
import type { InPlace } from './in-place';
import { writeKnowledge } from './instructions';
import { reportDeadLeads } from './leads';
import { type Leftover, leftoversOf } from './leftovers';
import { LOSS_KINDS, type Loss } from './losses';
import { Output } from './output';
import { select } from './selection';
import { Source } from './source';
import { type Widening, Widenings } from './widenings';

export interface ConversionRequest {
  /** One skill, one subagent or a whole setup; by default the project. */
  path?: string;
  /** Runtime ids. By default `from` is the runtime that owns the files. */
  from?: string;
  to: string;
  /** The root of the target project; by default the source's own, if that lies in the project, else the project. */
  out?: string;
  /** Ids of widenings, or the bare names of their items. */
  accepted?: readonly string[] | 'all';
}

export interface Conversion {
  from: Format;
  to: Format;
  /** The folder that the change stays in. */
  root: string;
  /** Empty when the output is up to date. It replaces the conflicts, so apply it only once those are confirmed. */
  change: Change;
  conflicts: Conflict[];
  /** Output that is already as it should be. */
  unchanged: string[];
  inPlace: InPlace[];
  /** The gravest kind first. */
  losses: Loss[];
  /** Accepted or not. To accept one, plan again with its id. */
  widenings: Widening[];
  notes: string[];
  /** Searches the target project, so only a check asks. */
  leftovers(): Leftover[];
}

function formatWith(project: Project, id: string, side: 'read' | 'write'): Format {
  const able = project.formats.filter(({ converter }) => converter?.[side]);
  const format = able.find((each) => each.id === id);
  if (format) return format;
  const direction = side === 'read' ? 'from' : 'to';
  throw new Refusal(
    `Agentwright cannot convert ${direction} ${quote(id)}. Use ${listOf(able.map((each) => each.id))}.`,
  );
}

/** The files at a path in the neutral model, without what `output` says that a conversion put there. */
export function readSetup(
  project: Project,
  path: string,
  from?: Format,
  target?: Format,
  output: readonly Write[] = [],
): Source {
  const copies = new Set(output.flatMap((write) => (write.type === 'copy' ? write.path : [])));
  const written = new Set(output.map((write) => write.path));
  const source = new Source(project, select(project, path, from, target, copies), written);
  source.format.converter?.read?.(source);
  return source;
}

function defaultRoot({ project, root, selection }: Source): string {
  const servesItsFolder = selection.files.some(({ place }) => place.root === root && place.scope === 'project');
  return servesItsFolder && isInside(project.root, root) ? root : project.root;
}

export function writeSetup(
  source: Source,
  to: Format,
  { out, accepted = [] }: Pick<ConversionRequest, 'out' | 'accepted'> = {},
  knownCopies?: Output['copies'],
): Output {
  const output = new Output(source, to, out ?? defaultRoot(source), new Widenings(accepted), knownCopies);
  const { setup } = source;
  to.converter?.write?.(setup, output);
  if (to.converter?.promptCommand) writeCrontab(output, setup.jobs, to.converter.promptCommand);
  if (to.isRuntime) writeKnowledge(output, output.unhandled(setup.knowledge));
  return output;
}

/** What both sides lost, each once, the gravest kind first. */
export function lossesOf(output: Output): Loss[] {
  const written = new Set(output.writes.map(({ path }) => path));
  // Neither earlier output nor a file that stays with its own runtime is lost.
  const isLost = (path: string): boolean =>
    !(output.isSameRuntime && output.inPlace.has(path)) && (!written.has(path) || output.source.hasOpened(path));
  const read = output.source.allLosses().filter(({ origin }) => isLost(origin.path));
  const all = [...read, ...output.allLosses()];
  const distinct = new Map(all.map((loss) => [`${loss.origin.path}:${loss.origin.offset}:${loss.message}`, loss]));
  return [...distinct.values()]
    .map((loss) => ({ ...loss, message: withoutSecrets(loss.message) }))
    .sort(
      (a, b) =>
        LOSS_KINDS.indexOf(a.kind) - LOSS_KINDS.indexOf(b.kind) ||
        Number(a.origin.path > b.origin.path) - Number(a.origin.path < b.origin.path) ||
        a.origin.offset - b.origin.offset,
    );
}

/** Whether earlier output was taken for source: a copy of a bundled file, or what lies in a skill at the project's root. */
function feedsOnItself({ writes, source }: Output): boolean {
  const copied = new Set(writes.flatMap((write) => (write.type === 'copy' ? write.source : [])));
  return writes.some(({ type, path }) => copied.has(path) || (type === 'copy' && source.reads(path)));
}

/** Only a first pass shows which files are output, and where the items that links lead to end up. */
function convert(project: Project, from: Format | undefined, to: Format, request: ConversionRequest): Output {
  const pass = (known?: readonly Write[]): Output =>
    writeSetup(readSetup(project, request.path ?? project.root, from, to, known), to, request);
  const first = pass();
  const output = feedsOnItself(first) ? pass(first.writes) : first;
  const linksToOutput = output.leads.some(({ isLink, target }) => isLink && output.copies.has(target));
  return linksToOutput ? writeSetup(output.source, to, request, output.copies) : output;
}

/** Works out a conversion and changes nothing. Throws a `Refusal` if there is no source or a target is unreadable. */
export function planConversion(project: Project, request: ConversionRequest): Conversion {
  const to = formatWith(project, request.to, 'write');
  const from = request.from === undefined ? undefined : formatWith(project, request.from, 'read');
  const output = convert(project, from, to, request);
  const { source } = output;
  reportDeadLeads(output);
  const rivals = source.selection.rivals.map(({ name }) => name);
  if (rivals.length > 0)
    output.note(`The source is ${source.format.name}; the files of ${listOf(rivals, 'and')} are not converted.`);
  return {
    from: source.format,
    to,
    root: output.root,
    ...changeFor(output),
    inPlace: output.inPlace.all,
    losses: lossesOf(output),
    widenings: output.widenings.all,
    notes: [...output.notes],
    leftovers: () => leftoversOf(output),
  };
}
