import { MAX_FILE_BYTES, sizeInWords } from '../limits';
import { basename, child, dirname, isInside } from '../paths';
import type { Project } from '../project/project';
import { holdsSecrets } from './scrub';
import type { Selection } from './selection';

const NEVER_BUNDLED = ['.git', 'node_modules'];

export interface BundledEntry {
  path: string;
  isFile: boolean;
  /** A clause that says why it is not copied. */
  objection: string | undefined;
}

/** Which files a conversion may carry into its output. */
export class Copying {
  private readonly bounds: string[];

  constructor(
    private readonly project: Project,
    { path, root, format }: Selection,
  ) {
    const { files, host } = project;
    const asked = files.isFolder(path) ? path : dirname(path);
    // A user's setup serves the home folder, which holds far more than that setup.
    const inHome = format.folders.map((folder) => child(host.home, folder));
    const bounds = [asked, root].flatMap((folder) => (isInside(folder, host.home) ? inHome : folder));
    this.bounds = [project.root, ...bounds].map((folder) => files.realPath(folder));
  }

  mayCopy(path: string): boolean {
    const real = this.project.files.realPath(path);
    return this.bounds.some((folder) => isInside(folder, real));
  }

  /** Files and folders, depth first. Neither a loop nor a folder with an objection is entered. */
  *entriesBelow(folder: string, except: readonly string[], above: readonly string[] = []): Generator<BundledEntry> {
    const { files } = this.project;
    for (const { name, type, isLink } of files.list(folder)) {
      const path = child(folder, name);
      if (except.includes(path)) continue;
      const objection = this.objection(path, type, isLink);
      yield { path, isFile: type === 'file', objection };
      if (!objection && type === 'folder' && !above.includes(files.realPath(path)))
        yield* this.entriesBelow(path, except, [...above, files.realPath(folder)]);
    }
  }

  private objection(path: string, type: string, isLink: boolean): string | undefined {
    if (type !== 'file' && type !== 'folder') return 'it is not a regular file';
    if (isLink && !this.mayCopy(path)) return 'it is a link to outside the workspace';
    if (type === 'folder') return NEVER_BUNDLED.includes(basename(path)) ? 'it is not part of the source' : undefined;
    if (holdsSecrets(this.project, path)) return 'it holds a credential';
    const isLarge = (this.project.host.stat(path)?.size ?? 0) > MAX_FILE_BYTES;
    return isLarge ? `it is larger than ${sizeInWords(MAX_FILE_BYTES)}` : undefined;
  }
}
