import type { Format, Role } from '../formats/format';
import { isBundledInSkill } from '../formats/skill-places';
import { addTo } from '../groups';
import { basename, dirname, isInside, relative } from '../paths';
import { AgentFile } from '../project/agent-file';
import type { Project } from '../project/project';
import type { Document } from '../syntax/document';
import type { DataNode } from '../syntax/tree';
import { textStart } from '../text';
import { count, quote } from '../words';
import { Copying } from './copying';
import { Keys } from './keys';
import { describe, type Loss, type LossKind } from './losses';
import type { Item, Origin, Placeholder, Resource, Setup, Text } from './model';
import { scrubbed } from './scrub';
import type { Candidate, Selection } from './selection';

const LISTS = {
  instructions: 'instructions',
  rule: 'rules',
  skill: 'skills',
  command: 'commands',
  subagent: 'subagents',
  team: 'teams',
  permission: 'permissions',
  mode: 'modes',
  hook: 'hooks',
  'mcp-server': 'mcpServers',
  job: 'jobs',
  knowledge: 'knowledge',
} as const satisfies Record<Item['type'], keyof Setup>;

const UNIQUELY_NAMED: readonly Item['type'][] = ['skill', 'command', 'subagent', 'mcp-server'];
const STANDINGS = ['own', 'shared', 'guest'];

export function itemsIn(setup: Setup): Item[] {
  return Object.values(LISTS).flatMap((list): Item[] => setup[list]);
}

export function startOf(path: string): Origin {
  return { path, offset: 0 };
}

/** What a reader reads from and adds to. */
export class Source {
  readonly format: Format;
  /** The folder that the setup serves. */
  readonly root: string;
  readonly setup: Setup;
  private readonly losses: Loss[] = [];
  private readonly seen = new Set<string>();
  /** Files whose text is in the model. */
  private readonly used = new Set<string>();
  private readonly opened: Keys[] = [];
  private readonly named = new Map<string, Item>();
  private readonly imported = new Map<string, Text | undefined>();
  private readonly copying: Copying;

  constructor(
    readonly project: Project,
    readonly selection: Selection,
    /** Paths that the conversion writes. A skill whose folder holds them does not take them along. */
    private readonly output: ReadonlySet<string> = new Set(),
  ) {
    this.format = selection.format;
    this.root = selection.root;
    const lists = Object.fromEntries(Object.values(LISTS).map((list) => [list, []]));
    this.setup = { name: basename(this.root), ...lists } as Setup;
    this.copying = new Copying(project, selection);
  }

  /**
   * The runtime's files of one role, or of one kind by its id, within the path that was asked for; its own come first.
   * One that the runtime does not load is reported and left out. One that no reader asks for is reported too.
   */
  files(wanted: Role | `${string}/${string}`): AgentFile[] {
    // Of two skills with one name, one that another skill bundles gives way: it may be a copy that a conversion made.
    const isBundled = ({ kind, path }: Candidate): boolean =>
      kind.role === 'skill' && isBundledInSkill(path, this.root, this.project);
    return this.selection.files
      .filter(({ kind, place }) => (kind.role === wanted || kind.id === wanted) && !place.neverLoaded)
      .map((candidate) => ({
        candidate,
        rank: STANDINGS.indexOf(candidate.place.standing) * 2 + Number(isBundled(candidate)),
      }))
      .sort((a, b) => a.rank - b.rank)
      .flatMap(({ candidate }) => this.open(candidate) ?? []);
  }

  /** Any other file that belongs to the setup. If it cannot or may not be read, that is reported at `origin`. */
  document(
    path: string,
    origin: Origin = startOf(path),
    loss: 'dropped' | 'unenforced' = 'dropped',
  ): Document | undefined {
    this.seen.add(path);
    const document = this.mayCopy(path) ? this.project.files.document(path) : undefined;
    const damaged = document?.text.indexOf('\uFFFD') ?? -1;
    if (damaged >= 0) this.lose('approximated', { path, offset: damaged }, 'Bytes that are not UTF-8 become "\uFFFD".');
    if (document && !document.refusal) return document;
    const why =
      document?.refusal ?? (this.project.files.isFile(path) ? 'it lies outside the workspace' : 'it is missing');
    this.lose(loss, origin, `${this.project.display(path)} is not converted: ${why}.`);
    return undefined;
  }

  /** Starts the accounting for a file's top-level map, or for another node of it. Ask once for each. */
  keys(file: AgentFile, node: DataNode | undefined = file.data.root): Keys {
    return this.keysOf(file.path, node);
  }

  keysOf(path: string, node: DataNode | undefined): Keys {
    const keys = new Keys(path, node);
    keys.skip('$schema');
    this.opened.push(keys);
    return keys;
  }

  /** Of skills, commands, subagents and MCP servers with one name, the first is kept. */
  add(item: Item): void {
    const id = `${item.type}:${item.name}`;
    const first = this.named.get(id);
    if (first) {
      const { files } = this.project;
      if (files.realPath(first.origin.path) === files.realPath(item.origin.path)) return;
      const where = this.project.display(first.origin.path);
      this.lose('dropped', item.origin, `The name of ${describe(item)} is taken by ${where}, which is converted.`);
      return;
    }
    this.used.add(item.origin.path);
    const clean = scrubbed(item, this);
    if (!clean) return;
    if (UNIQUELY_NAMED.includes(item.type)) this.named.set(id, clean);
    (this.setup[LISTS[item.type]] as Item[]).push(clean);
  }

  /** A skill, command, subagent or MCP server of the setup. */
  itemNamed<Type extends Item['type']>(type: Type, name: string): Extract<Item, { type: Type }> | undefined {
    return this.named.get(`${type}:${name}`) as Extract<Item, { type: Type }> | undefined;
  }

  lose(kind: Exclude<LossKind, 'withheld' | 'widened'>, origin: Origin, message: string): void {
    this.losses.push({ kind, origin, message });
  }

  /** A path below the root as the model spells it; empty for the root and for anything above it. */
  relative(path: string): string {
    return isInside(this.root, path) ? relative(this.root, path) : '';
  }

  /** The placeholder for an import of `path`. `read` gives that file's text, with its own imports. */
  import(path: string, origin: Origin, read?: (document: Document, path: string) => Text): Placeholder {
    const isOutermost = this.imported.size === 0;
    // Each file is read once below one import, so cycles end and a dense web of imports stays cheap.
    if (isOutermost) this.imported.set(origin.path, []);
    if (!this.imported.has(path)) {
      const document = this.document(path, origin);
      this.used.add(path);
      this.imported.set(path, []);
      this.imported.set(path, document && (read?.(document, path) ?? [document.text.slice(textStart(document.text))]));
    }
    const body = this.imported.get(path);
    if (isOutermost) this.imported.clear();
    return { type: 'import', path, body };
  }

  /** Every file below a folder that may be copied, apart from `except`; the others are reported. */
  resources(folder: string, ...except: string[]): Resource[] {
    const found: Resource[] = [];
    for (const { path, isFile, objection } of this.copying.entriesBelow(folder, except)) {
      this.seen.add(path);
      if (this.output.has(path)) continue;
      if (objection)
        this.lose('dropped', startOf(path), `${quote(relative(folder, path))} is not copied: ${objection}.`);
      else if (isFile) found.push({ path: relative(folder, path), source: path });
    }
    return found;
  }

  /** Whether a file lies in the workspace or in what was asked for, links resolved. */
  mayCopy(path: string): boolean {
    return this.copying.mayCopy(path);
  }

  /** Whether the file's text is part of the setup. */
  reads(path: string): boolean {
    return this.used.has(path);
  }

  /** As `reads`, also under another name: writing to either end of a link changes both. */
  readsThroughLinks(path: string): boolean {
    const { files } = this.project;
    if (this.reads(path)) return true;
    return files.exists(path) && [...this.used].some((each) => files.realPath(each) === files.realPath(path));
  }

  /** Whether a reader has asked for the file. */
  hasOpened(path: string): boolean {
    return this.seen.has(path);
  }

  /** All that the reader reported or left out. */
  allLosses(): Loss[] {
    const dropped = (origin: Origin, message: string): Loss => ({ kind: 'dropped', origin, message });
    const unread = this.selection.files.filter(({ path, place }) => !this.seen.has(path) && place.standing === 'own');
    const nested = new Map<string, Candidate[]>();
    for (const file of this.selection.nested.filter(({ path }) => !this.seen.has(path))) {
      const folder = file.place.scope === 'collection' ? dirname(dirname(file.path)) : file.place.root;
      addTo(nested, folder, file);
    }
    return [
      ...this.losses,
      ...this.opened
        .flatMap((keys) => keys.untaken())
        .map(({ key, origin }) => dropped(origin, `The key ${quote(key)} is not converted.`)),
      ...unread.map(({ path, place }) =>
        dropped(
          startOf(path),
          place.neverLoaded
            ? `${this.format.name} never loads this file, so it is not converted: ${place.neverLoaded}.`
            : 'This file is not converted: it has no counterpart in other runtimes.',
        ),
      ),
      ...[...nested].map(([root, files]) =>
        dropped(
          startOf((files[0] as Candidate).path),
          `${this.project.display(root)} holds ${count(files.length, 'file')} outside this setup. Convert that folder separately.`,
        ),
      ),
    ];
  }

  private open(candidate: Candidate): AgentFile | undefined {
    const mayGuard = candidate.kind.role === 'settings' || candidate.kind.role === 'hooks';
    const loss = mayGuard ? 'unenforced' : 'dropped';
    const document = this.document(candidate.path, undefined, loss);
    const file = document && new AgentFile(this.project, candidate.path, document, candidate);
    const problem = file?.data.problems.find(
      ({ code }) => code === 'limit' || file.kind.onSyntaxError?.severity === 'error',
    );
    if (!problem) return file;
    const origin = { path: candidate.path, offset: problem.range.start };
    this.lose(loss, origin, `Nothing in this file is converted: ${problem.message}.`);
    return undefined;
  }
}
