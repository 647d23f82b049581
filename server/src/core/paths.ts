// Every path in the core is absolute and uses `/`; on Windows it starts with a drive, as in `C:/work`.
import { posix } from 'node:path';

export function isAbsolute(path: string): boolean {
  return path.startsWith('/') || /^[A-Za-z]:\//.test(path);
}

export function resolve(base: string, ...parts: string[]): string {
  const joined = parts.reduce((path, part) => (isAbsolute(part) ? part : `${path}/${part}`), base);
  const normal = posix.normalize(joined);
  return normal.length > 1 && normal.endsWith('/') ? normal.slice(0, -1) : normal;
}

/** For a name from a folder listing, which needs no normalising. */
export function child(folder: string, name: string): string {
  return folder === '/' ? `/${name}` : `${folder}/${name}`;
}

/** A root is its own parent. */
export function dirname(path: string): string {
  const slash = path.lastIndexOf('/');
  return slash < 0 ? path : path.slice(0, slash) || '/';
}

export function basename(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** With the dot and in its own case; empty for `Makefile` and `.env`. */
export function extension(path: string): string {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('/') + 1 ? path.slice(dot) : '';
}

export function stem(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1, path.length - extension(path).length);
}

/** A folder counts as inside itself. */
export function isInside(folder: string, path: string): boolean {
  return path.startsWith(folder) && (path.length === folder.length || folder === '/' || path[folder.length] === '/');
}

export function relative(folder: string, path: string): string {
  if (isInside(folder, path)) return path.slice(folder === '/' ? 1 : folder.length + 1);
  return posix.relative(`/${folder}`, `/${path}`);
}

/** The path itself first, the root last. */
export function ancestors(path: string): string[] {
  const chain = [path];
  for (let at = path; dirname(at) !== at; at = dirname(at)) chain.push(dirname(at));
  return chain;
}

/** How a path is shown to users: relative to `folder`, or with `~/` when it lies only under the home folder. */
export function display(path: string, folder: string, home: string): string {
  if (!isInside(folder, path) && isInside(home, path)) return `~/${relative(home, path)}`;
  return relative(folder, path) || '.';
}
