import { dirname, resolve } from '../paths';
import type { AgentFile } from '../project/agent-file';
import type { PathReference } from '../project/symbols';
import { relativeLinks } from '../syntax/links';

/** The body's relative Markdown links. Every Markdown file has these, so no format needs to list them. */
export function linkReferences({ document, data, path }: AgentFile): PathReference[] {
  const base = dirname(path);
  return relativeLinks(document, data.bodyStart).map(({ range, path: written }) => ({
    type: 'path',
    range,
    target: resolve(base, written),
    base,
    baseMovesWithFile: true,
    relation: 'link',
    spaces: 'percent',
  }));
}
