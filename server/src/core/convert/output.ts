import type { Format } from '../formats/format';
import { addTo } from '../groups';
import { dirname, isInside, resolve } from '../paths';
import type { Reading } from '../project/agent-file';
import type { Project } from '../project/project';
import { plainValue } from '../syntax/tree';
import { quote } from '../words';
import { readConfig } from './config-merge';
import { type Draft, draftOf, joinedSections, type Write } from './draft';
import { type ImportsOf, reportUnfollowed, unfollowedImports } from './imports';
import { InPlaceFiles } from './in-place';
import type { Lead } from './leads';
import { describe, fieldsOf, isGuard, type Loss, type LossKind } from './losses';
import type { Field, Item, Origin, Resource } from './model';
import { scrubbedBytes } from './scrub';
import { itemsIn, type Source } from './source';
import type { Widenings } from './widenings';

export interface InPlaceOptions {
  /** The fields that the target acts on where the file lies. */
  honours?: (Field<unknown> | undefined)[];
  /** Whether it fills in the source's placeholders and imports. */
  expands?: boolean;
  /** With `expands`, where its imports are not quite the source's: those that it does not follow are reported. */
  importsOf?: ImportsOf;
}

const COPIED_IF_REFUSED: readonly Item['type'][] = ['skill', 'command', 'subagent'];

/** What a writer writes to. Paths are relative to the root of the target project. */
export class Output {
  readonly project: Project;
  readonly inPlace: InPlaceFiles;
  readonly notes = new Set<string>();
  /** Where the output has each file and skill folder of the source. */
  readonly copies = new Map<string, string[]>();
  private readonly done = draftOf();
  private draft = this.done;
  private readonly handled = new Set<Item>();
  /** Guards that do not hold in full. */
  private readonly weakened = new Set<Item>();
  private readonly owners = new Map<string, Item | undefined>();

  constructor(
    readonly source: Source,
    readonly target: Format,
    readonly root: string,
    readonly widenings: Widenings,
    /** The `copies` of a first pass, since a link may lead to an item that is written later. */
    readonly knownCopies: ReadonlyMap<string, string[]> = new Map(),
  ) {
    this.project = source.project;
    this.inPlace = new InPlaceFiles(source, target);
  }

  get writes(): readonly Write[] {
    return this.done.writes;
  }

  get leads(): readonly Lead[] {
    return this.done.leads;
  }

  /** The item that is being converted. */
  get item(): Item | undefined {
    return this.draft.item;
  }

  /**
   * Converts items one by one, and returns what `write` returned for those that went through. When `write` is done,
   * each field that it did not take is reported. If one is a limit, or if it called `widen`, then all that it wrote is
   * taken back unless the user has accepted that item. Items that never come here are reported.
   */
  each<Each extends Item, Result>(items: readonly Each[], write: (item: Each) => Result): NonNullable<Result>[] {
    return items.flatMap((item) => {
      const outer = this.draft;
      const draft = (this.draft = draftOf(item));
      this.handled.add(item);
      const result = write(item);
      if (item.type === 'hook' && draft.state === 'written') this.copy('.', item.scripts ?? []);
      const isKept = this.settle(item, draft);
      this.draft = outer;
      for (const each of isKept ? draft.writes : [])
        if (draft.state === 'written' || each.type === 'config') outer.writes.push(each);
      if (isKept && draft.state === 'written') {
        this.recordCopies(item, draft);
        for (const lead of draft.leads) outer.leads.push(lead);
      }
      if (!isKept || draft.losses.some(({ kind }) => kind === 'unenforced')) this.weakened.add(item);
      for (const loss of draft.losses) outer.losses.push(loss);
      return isKept && result !== undefined && result !== null ? [result] : [];
    });
  }

  /** A field's value, with the promise that the output carries it or that the writer reports what became of it. */
  take<Value>(field: Field<Value> | undefined): Value | undefined {
    if (field) this.draft.taken.add(field);
    return field?.value;
  }

  hasTaken(field: Field<unknown>): boolean {
    return this.draft.taken.has(field);
  }

  /** `message` is a sentence that names the runtime and the consequence. `at` is by default the current item. */
  lose(
    kind: Exclude<LossKind, 'withheld' | 'widened'>,
    at: Origin | Field<unknown> | undefined,
    message: string,
  ): void {
    this.draft.losses.push({ kind, origin: this.originOf(at), message });
  }

  /**
   * Says that the current item, as written, lets the agent do more than the source does. Write the wider form anyway.
   * `clause` completes "It is withheld because …".
   */
  widen(at: Origin | Field<unknown> | undefined, clause: string): void {
    if (!this.draft.item) throw new Error('Only an item can be widened.');
    this.draft.wider.push({ origin: this.originOf(at), clause });
  }

  /** Gives the current item up; a guard is then reported as unenforced. `clause` says why. */
  drop(clause?: string): undefined {
    const { item } = this.draft;
    if (!item) throw new Error('Only an item can be dropped.');
    if (this.draft.state === 'dropped') return undefined;
    this.draft.state = 'dropped';
    this.draft.losses = [this.absence(item, clause)];
    return undefined;
  }

  /** Notes where a link or path in the current item leads, to be reported if nothing is there in the end. */
  follow(lead: Lead): void {
    this.draft.leads.push(lead);
  }

  /** Something that the user must know or do, such as that the output is unverified or needs a trusted folder. */
  note(sentence: string): void {
    this.notes.add(sentence);
  }

  /** Whether the target is the source's own runtime. */
  get isSameRuntime(): boolean {
    return this.target === this.source.format;
  }

  /** Whether the output goes to the folder that the source serves. */
  get isInPlace(): boolean {
    return this.root === this.source.root;
  }

  /**
   * True if one of the target's file kinds reads the current item where it lies; the writer then returns. The file is
   * listed as left in place, and fields that are neither honoured nor taken are reported. Only `set` and `add` still
   * have an effect. A skill, command or subagent that the target would refuse there is reported and needs a copy.
   */
  leftInPlace(item: Item, { honours = [], expands = false, importsOf }: InPlaceOptions = {}): boolean {
    const reading = this.readingInPlace(item);
    if (!reading) return false;
    const isOwn = this.isSameRuntime;
    this.inPlace.judge(item.origin.path, reading);
    if (!isOwn && COPIED_IF_REFUSED.includes(item.type) && this.inPlace.refusalOf(item.origin.path)) return false;
    // What another file says about the item, such as a manifest, is not there for the target to read.
    const inFile = honours.filter((field) => field?.origin.path === item.origin.path);
    for (const field of isOwn ? fieldsOf(item).map((each) => each.field) : inFile) this.take(field);
    const token = 'body' in item && !expands && !isOwn ? item.body.find((part) => typeof part !== 'string') : undefined;
    if (token)
      this.lose('approximated', token.origin, `${this.target.name} reads ${quote(token.written)} as plain text.`);
    if (importsOf && expands && 'body' in item)
      reportUnfollowed(this, unfollowedImports(this, item.origin.path, item.body, importsOf));
    this.leave(item);
    return true;
  }

  /**
   * In place of `leftInPlace`, where a stricter copy would win over the file that the target reads anyway. If true, the
   * copy is never withheld, since the original would then load; what it cannot keep is reported as unenforced.
   */
  overrides(item: Item): boolean {
    this.draft.overrides = !this.isSameRuntime && this.readingInPlace(item) !== undefined;
    return this.draft.overrides;
  }

  /** A whole file. If an earlier item has written to the path, the current one is dropped. */
  file(path: string, content: string | Uint8Array, mode?: number): void {
    this.stage({ type: 'file', path: this.absolute(path), content, mode });
  }

  /** Text for a file that several items share; the sections are joined by blank lines. */
  section(path: string, text: string): void {
    this.stage({ type: 'section', path: this.absolute(path), text });
  }

  /** Once all sections are written: replaces those of each file by what `revise` makes of their joined text. */
  reviseSections(revise: (text: string, path: string) => string): void {
    const texts = new Map<string, string[]>();
    for (const write of this.writes) if (write.type === 'section') addTo(texts, write.path, write.text);
    this.done.writes = this.writes.filter(({ type }) => type !== 'section');
    for (const [path, sections] of texts)
      this.done.writes.push({ type: 'section', path, text: revise(joinedSections(sections), path) });
  }

  /** `target` is relative to the link's folder. */
  link(path: string, target: string): void {
    this.draft.writes.push({ type: 'link', path: this.absolute(path), target });
  }

  /** Copies files into a folder with their bytes and modes. */
  copy(folder: string, resources: readonly Resource[]): void {
    for (const { path, source } of resources) {
      const destination = this.absolute(`${folder}/${path}`);
      if (destination !== source) this.draft.writes.push({ type: 'copy', path: destination, source });
    }
  }

  /** Without literal credentials. Undefined, and reported, if the file cannot be read. */
  bytesOf(source: string): Uint8Array | undefined {
    try {
      const bytes = this.project.host.readBytes(source);
      return scrubbedBytes(source, bytes, (origin, message) => this.lose('approximated', origin, message));
    } catch {
      this.lose('dropped', { path: source, offset: 0 }, 'This file is not copied: it cannot be read.');
      return undefined;
    }
  }

  /**
   * Sets one value in a JSON, JSONC or TOML file, whose other keys and comments stay. New keys come last, in the order
   * of the calls, or `before` a key that a JSON file has.
   * Another value in that place is a conflict. Undefined, at any depth, is left out.
   */
  set(path: string, at: readonly string[], value: unknown, before?: string): void {
    if (value !== undefined)
      this.draft.writes.push({ type: 'config', path: this.absolute(path), entry: { at, value, before } });
  }

  /** Adds items to a list in such a file, unless it has them. */
  add(path: string, at: readonly string[], ...items: unknown[]): void {
    if (items.length > 0) this.draft.writes.push({ type: 'config', path: this.absolute(path), entry: { at, items } });
  }

  /** The plain value of such a file as it is now. */
  existing(path: string): unknown {
    return plainValue(readConfig(this.project, this.absolute(path))?.root);
  }

  exists(path: string): boolean {
    return this.project.files.exists(this.absolute(path));
  }

  absolute(path: string): string {
    const absolute = resolve(this.root, `./${path}`);
    if (!isInside(this.root, absolute)) throw new Error(`${path} lies outside the target project.`);
    return absolute;
  }

  /** Whether a guard has been converted and holds in full. */
  enforces(guard: Item): boolean {
    return this.handled.has(guard) && !this.weakened.has(guard);
  }

  unhandled<Each extends Item>(items: readonly Each[]): Each[] {
    return items.filter((item) => !this.handled.has(item));
  }

  /** All that the writer reported or left out. */
  allLosses(): Loss[] {
    const unhandled = this.unhandled(itemsIn(this.source.setup));
    return [...this.done.losses, ...unhandled.map((item) => this.absence(item))];
  }

  private recordCopies(item: Item, { writes }: Draft): void {
    for (const write of writes) if (write.type === 'copy') addTo(this.copies, write.source, write.path);
    const texts = 'body' in item ? writes.filter(({ type }) => type === 'file' || type === 'section') : [];
    const skills = texts.filter(({ path }) => path.endsWith('/SKILL.md'));
    for (const { path } of skills.length > 0 ? skills : texts.slice(0, 1)) addTo(this.copies, item.origin.path, path);
    if (item.origin.path.endsWith('/SKILL.md'))
      for (const { path } of skills) addTo(this.copies, dirname(item.origin.path), dirname(path));
  }

  private absence(item: Item, clause?: string): Loss {
    const message = clause
      ? `${this.target.name} does not get ${describe(item)}: ${clause}.`
      : `${this.target.name} has no counterpart of ${describe(item)}.`;
    return { kind: isGuard(item) ? 'unenforced' : 'dropped', origin: item.origin, message };
  }

  private originOf(at: Origin | Field<unknown> | undefined): Origin {
    if (at) return 'origin' in at ? at.origin : at;
    return this.draft.item?.origin ?? { path: this.source.selection.path, offset: 0 };
  }

  private readingInPlace({ origin }: Item): Reading | undefined {
    return this.isInPlace ? this.inPlace.readingOf(origin.path) : undefined;
  }

  private leave({ origin: { path } }: Item): void {
    this.draft.state = 'in-place';
    this.inPlace.add(path);
  }

  private reportRefusal({ origin: { path } }: Item, { state }: Draft): void {
    const refusal = this.inPlace.refusalOf(path);
    if (!refusal) return;
    const [kind, outcome] =
      state === 'in-place' ? (['dropped', ''] as const) : (['approximated', ', so it gets a copy'] as const);
    const message = `${this.target.name} reads this file where it is, but refuses it as it stands${outcome}. ${refusal.message}`;
    this.lose(kind, { path, offset: refusal.range.start }, message);
  }

  private reportRefusedConfigs(item: Item, { writes }: Draft): void {
    for (const path of new Set(writes.flatMap((write) => (write.type === 'config' ? write.path : [])))) {
      const refusal = this.inPlace.refusalOfConfig(path);
      if (!refusal) continue;
      const message = `Until ${this.project.display(path)} is mended, ${describe(item)} has no effect there. ${refusal}`;
      this.lose(isGuard(item) ? 'unenforced' : 'dropped', undefined, message);
    }
  }

  private stage(write: Write): void {
    const { item } = this.draft;
    const { files } = this.project;
    // The destination may be the source itself, or a link to it.
    if (item && files.exists(write.path) && files.realPath(write.path) === files.realPath(item.origin.path)) {
      this.leave(item);
    }
    this.draft.writes.push(write);
  }

  /** Returns whether the item goes through. */
  private settle(item: Item, draft: Draft): boolean {
    if (draft.state === 'written') this.dropIfClashing(item, draft);
    if (draft.state === 'dropped') return false;
    const { name } = this.target;
    this.reportRefusal(item, draft);
    this.reportRefusedConfigs(item, draft);
    for (const { field, isLimit } of fieldsOf(item)) {
      if (draft.taken.has(field)) continue;
      if (isLimit) this.widen(field, `${name} does not keep the limit that ${quote(field.key)} sets`);
      else this.lose('dropped', field, `${name} has no counterpart of ${quote(field.key)} here.`);
    }
    if (!this.isSameRuntime || draft.state === 'written') {
      for (const limit of item.otherLimits ?? [])
        this.widen(limit, `${name} does not keep the limit that ${limit.value}`);
    }
    if (!this.widenings.admits(item, draft)) return false;
    for (const { type, path } of draft.writes) if (type === 'file') this.owners.set(path.toLowerCase(), item);
    return true;
  }

  private dropIfClashing(item: Item, draft: Draft): void {
    // Hooks share their scripts.
    const clash =
      item.type !== 'hook' &&
      draft.writes.find(({ type, path }) => type === 'file' && this.owners.has(path.toLowerCase()));
    const owner = clash && this.owners.get(clash.path.toLowerCase());
    if (owner && owner !== item) this.drop(`${describe(owner)} has the same name there`);
  }
}
