import type { Ignore } from 'ignore';
import type { Format } from '../formats/format';
import { gitignore } from '../globs';
import type { Host } from '../host';
import { ancestors, basename, child, dirname, isInside, relative } from '../paths';
import type { Files } from './files';

const NEVER_SEARCHED = new Set(['.git', '.hg', '.svn', 'node_modules']);

interface IgnoreFile {
  folder: string;
  patterns: Ignore;
}

/** What holds for a folder because of the folders above it. */
interface Trail {
  ignoreFiles: readonly IgnoreFile[];
  inAgentFolder: boolean;
  /** The targets of the links that led here. */
  followed: readonly string[];
}

export type Found = { type: 'file' | 'unreadable-folder' | 'folder'; path: string };

/**
 * Finds candidate files. Folders that git ignores are skipped, but never a runtime's own folder and never a single
 * file: local settings and instructions are ignored by design and still load.
 */
export class Walker {
  private readonly agentFolders: Set<string>;
  private readonly skipped: string[];

  constructor(
    private readonly host: Host,
    private readonly files: Files,
    formats: readonly Format[],
  ) {
    this.agentFolders = new Set(formats.flatMap((format) => format.folders));
    this.skipped = formats.flatMap((format) => format.skippedFolders ?? []).map((ending) => `/${ending}`);
  }

  /** Walks `path` as a walk from `top` would reach it; nothing if that walk would skip it. */
  *walk(path: string, top: string = path): Generator<Found> {
    const stat = this.host.stat(path);
    if (!stat) return;
    const inAgentFolder = ancestors(top)
      .slice(0, 2)
      .some((folder) => this.agentFolders.has(basename(folder)));
    let trail: Trail | undefined = { ignoreFiles: [], inAgentFolder, followed: [] };
    const folders = ancestors(stat.type === 'folder' ? path : dirname(path)).filter((folder) => isInside(top, folder));
    for (const folder of folders.reverse()) {
      if (folder === top) continue;
      trail = this.enter(folder, this.host.stat(folder)?.isLink ?? false, this.withIgnoreFile(dirname(folder), trail));
      if (!trail) return;
    }
    if (stat.isLink && path !== top) this.files.realPath(path);
    if (stat.type === 'folder') yield* this.walkFolder(path, trail);
    else yield { type: 'file', path };
  }

  private *walkFolder(top: string, topTrail: Trail): Generator<Found> {
    const pending: [string, Trail][] = [[top, topTrail]];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const [folder, outer] = next;
      const entries = this.host.list(folder);
      yield { type: entries ? 'folder' : 'unreadable-folder', path: folder };
      const trail = entries?.some(({ name }) => name === '.gitignore') ? this.withIgnoreFile(folder, outer) : outer;
      for (const { name, type, isLink } of entries ?? []) {
        const path = child(folder, name);
        if (type === 'folder') {
          const inner = this.enter(path, isLink, trail);
          if (inner) pending.push([path, inner]);
        } else {
          if (isLink) this.files.realPath(path);
          yield { type: 'file', path };
        }
      }
    }
  }

  private withIgnoreFile(folder: string, trail: Trail): Trail {
    // A search is not repeated for unsaved edits.
    const text = trail.inAgentFolder ? undefined : this.files.saved(child(folder, '.gitignore'))?.text;
    if (!text) return trail;
    return {
      ...trail,
      ignoreFiles: [...trail.ignoreFiles, { folder, patterns: gitignore(text) }],
    };
  }

  private enter(folder: string, isLink: boolean, trail: Trail): Trail | undefined {
    const name = basename(folder);
    if (NEVER_SEARCHED.has(name) || this.skipped.some((ending) => folder.endsWith(ending))) return undefined;
    const inAgentFolder = trail.inAgentFolder || this.agentFolders.has(name);
    if (!inAgentFolder) {
      const isIgnored = trail.ignoreFiles.some((file) => file.patterns.ignores(`${relative(file.folder, folder)}/`));
      return isLink || isIgnored ? undefined : trail;
    }
    if (!isLink) return trail.inAgentFolder ? trail : { ...trail, inAgentFolder };
    const target = this.files.realPath(folder);
    const isLoop = trail.followed.includes(target) || isInside(target, this.files.realPath(dirname(folder)));
    return isLoop ? undefined : { ...trail, inAgentFolder, followed: [...trail.followed, target] };
  }
}
