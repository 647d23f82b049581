import { ancestors, basename, child, dirname, resolve } from '../../server/src/core/paths';

export const ROOT = '/work/project';
export const HOME = '/home/user';

export const absolute = (path) => (path.startsWith('~/') ? resolve(HOME, path.slice(2)) : resolve(ROOT, path));

/** A disk in memory. A text of `-> TARGET` makes a link, and a path that ends in `/` an empty folder. */
export class MemoryHost {
  home = HOME;
  platform = 'linux';
  contents = new Map();
  modes = new Map();
  folders = new Set();

  constructor(files = {}) {
    for (const [path, content] of Object.entries({ '.git/': '', '~/./': '', ...files })) this.write(path, content);
  }

  write(path, content, mode = path.endsWith('.sh') ? 0o755 : 0o644) {
    const full = absolute(path);
    for (const folder of ancestors(path.endsWith('/') ? full : dirname(full))) this.folders.add(folder);
    if (path.endsWith('/')) return;
    this.contents.set(full, content);
    this.modes.set(full, mode);
  }

  remove(path) {
    const isGone = (each) => ancestors(each).includes(absolute(path));
    for (const each of [...this.contents.keys()].filter(isGone)) this.contents.delete(each);
    for (const each of [...this.folders].filter(isGone)) this.folders.delete(each);
  }

  realPath(path, hops = 0) {
    if (path === '/') return path;
    const own = this.#entryItself(path, hops);
    if (own === undefined || hops > 20) return undefined;
    const target = this.#targetOf(own);
    if (target !== undefined) return this.realPath(resolve(dirname(own), target), hops + 1);
    return this.contents.has(own) || this.folders.has(own) ? own : undefined;
  }

  readLink(path) {
    return this.#targetOf(this.#entryItself(path));
  }

  stat(path) {
    const isLink = this.readLink(path) !== undefined;
    const real = this.realPath(path);
    if (real === undefined) return isLink ? { type: 'broken-link', isLink, size: 0, mode: 0 } : undefined;
    if (this.folders.has(real)) return { type: 'folder', isLink, size: 0, mode: 0o755 };
    return { type: 'file', isLink, size: this.readBytes(real).length, mode: this.modes.get(real) };
  }

  list(folder) {
    const real = this.realPath(folder);
    if (!this.folders.has(real)) return undefined;
    const inside = [...this.contents.keys(), ...this.folders].filter((path) => path !== real && dirname(path) === real);
    return inside
      .sort()
      .map((path) => ({ name: basename(path), type: this.stat(path).type, isLink: this.stat(path).isLink }));
  }

  readBytes(path) {
    return Buffer.from(this.contents.get(this.realPath(path)));
  }

  readText(path) {
    return this.readBytes(path).toString();
  }

  #entryItself(path, hops = 0) {
    const parent = this.realPath(dirname(path), hops);
    return parent === undefined ? undefined : child(parent, basename(path));
  }

  #targetOf(path) {
    const content = this.contents.get(path);
    if (typeof content !== 'string' || !content.startsWith('-> ')) return undefined;
    return content.startsWith('-> ~/') ? absolute(content.slice(3)) : content.slice(3);
  }
}
