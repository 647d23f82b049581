import type { Format } from '../formats/format';
import { AgentFile, type Reading } from '../project/agent-file';
import { firstError } from '../rules/first-error';
import type { Finding } from '../rules/rule';
import { whyRefused } from './refused-config';
import type { Source } from './source';

export interface InPlace {
  path: string;
  /** Why the target would refuse the file as it is. */
  refusal?: string;
}

/** The source's files that the target reads where they lie. */
export class InPlaceFiles {
  private readonly left = new Map<string, InPlace>();
  /** Files that are known to lie in none of the target's places. */
  private readonly unclaimed: Set<string>;
  private readonly errors = new Map<string, Finding | undefined>();
  private readonly configErrors = new Map<string, string | undefined>();

  constructor(
    private readonly source: Source,
    private readonly target: Format,
  ) {
    const { candidates } = source.selection;
    this.unclaimed = new Set(candidates.map(({ path }) => path));
    for (const { format, path } of candidates) if (format === target) this.unclaimed.delete(path);
  }

  get all(): InPlace[] {
    return [...this.left.values()];
  }

  has(path: string): boolean {
    return this.left.has(path);
  }

  add(path: string): void {
    this.left.set(path, { path, refusal: this.refusalOf(path)?.message });
  }

  /** How the target loads a file by its place. An import does not count, since it may be earlier output. */
  readingOf(path: string): Reading | undefined {
    const isLoaded = ({ format, place }: Reading): boolean =>
      format === this.target && !place.neverLoaded && place.scope !== 'collection' && place.scope !== 'plugin';
    return this.unclaimed.has(path) ? undefined : this.source.project.locate(path).find(isLoaded);
  }

  /** Checks a file once, as if it lay in the target's own folder. */
  judge(path: string, reading: Reading): void {
    const { project } = this.source;
    const document = project.files.document(path);
    if (document && !this.errors.has(path))
      this.errors.set(path, firstError(new AgentFile(project, path, document, reading)));
  }

  /** Why the target refuses a configuration that is there already. */
  refusalOfConfig(path: string): string | undefined {
    if (!this.configErrors.has(path)) {
      const { project } = this.source;
      const document = project.files.document(path);
      const reading = document && project.locate(path).find(({ format }) => format === this.target);
      this.configErrors.set(path, reading && whyRefused(new AgentFile(project, path, document, reading)));
    }
    return this.configErrors.get(path);
  }

  /** Why the target refuses a file that has been judged. */
  refusalOf(path: string): Finding | undefined {
    return this.errors.get(path);
  }
}
