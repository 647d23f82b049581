import { ancestors, basename, child, dirname, isInside } from '../paths';
import { CONFIG_FILE } from './config';
import type { Inventory } from './inventory';
import type { Project } from './project';
import { Walker } from './walk';

/** Where a project looks for files. It keeps the inventory's candidates in step with the disk. */
export class Search {
  private readonly walker: Walker;
  private readonly searched: readonly string[];
  private readonly surroundings: readonly string[];

  constructor(
    private readonly project: Project,
    private readonly inventory: Inventory,
    searched: readonly string[],
  ) {
    const { root, host, files, formats } = project;
    this.walker = new Walker(host, files, formats);
    this.searched = [...new Set(searched)];
    this.surroundings = [...new Set(formats.flatMap((format) => format.surroundings?.(root, host) ?? []))];
  }

  /** What was asked for, then its surroundings. */
  tops(): string[] {
    return [...this.searched, ...this.surroundings.filter((path) => !this.includes(path))];
  }

  /** Whether a path lies in what was asked for. */
  includes(path: string): boolean {
    return this.searched.some((top) => isInside(top, path));
  }

  isOnlyOf(folder: string): boolean {
    return this.searched.length === 1 && this.searched[0] === folder;
  }

  /** A walk of its own, which leaves the inventory alone. */
  filesBelow(folder: string): string[] {
    return [...this.walker.walk(folder)].flatMap(({ type, path }) => (type === 'file' ? path : []));
  }

  /** Yields after each folder. */
  *all(): Generator<void> {
    for (const top of this.tops()) yield* this.walk(top, top);
    // A file that was opened meanwhile may lie behind a link that the search has only now met.
    this.project.files.placeBuffers();
  }

  /** Searches again where something has changed. */
  refresh(changed: readonly string[]): void {
    const { files, root } = this.project;
    const wasFolder = changed.some((path) => files.searchedFolders.has(path));
    const affected = files.refresh(changed).map((path) => {
      const widensSearch = basename(path) === '.gitignore' || path === child(root, CONFIG_FILE);
      return widensSearch ? dirname(path) : path;
    });
    const paths = new Set(affected);
    const isAffected = (path: string): boolean => ancestors(path).some((ancestor) => paths.has(ancestor));
    const isClosed = (path: string): boolean => !files.isOpenAs(path);
    if (!wasFolder && affected.every((path) => files.isFile(path))) {
      for (const path of affected.filter(isClosed)) this.inventory.remove(path);
    } else {
      this.inventory.removeWhere((path) => isAffected(path) && isClosed(path));
    }
    for (const path of paths) {
      for (const top of this.tops()) {
        if (isInside(top, path)) for (const _ of this.walk(path, top));
        else if (isInside(path, top)) for (const _ of this.walk(top, top));
      }
    }
    files.placeBuffers();
  }

  private *walk(path: string, top: string): Generator<void> {
    const { config, files, catalogue, unreadableFolders } = this.project;
    const takesAnyFile = config.files.size > 0;
    for (const found of this.walker.walk(path, top)) {
      if (found.type === 'folder') {
        files.searchedFolders.add(found.path);
        yield;
      } else if (found.type === 'unreadable-folder') unreadableFolders.add(found.path);
      else if (takesAnyFile || catalogue.knowsExtensionOf(found.path)) this.inventory.add(found.path);
    }
  }
}
