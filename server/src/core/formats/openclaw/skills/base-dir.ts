import type { Assistant } from '../../../features/assistant';
import { inlineCode } from '../../../features/markup';
import { completePath } from '../../../features/path-completion';
import { dirname, resolve } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import type { PathReference } from '../../../project/symbols';
import { lineBefore, span } from '../../../text';
import { SKILL_KIND } from './kinds';

export const BASE_DIR = '{baseDir}';
const BUNDLED_PATH = /\{baseDir\}\/([\p{L}\p{N}_./-]*[\p{L}\p{N}_])(?![\p{L}\p{N}_./-]*[*<{$])/gu;

export function baseDirPaths({ text, path, data }: AgentFile): PathReference[] {
  const base = dirname(path);
  return [...text.matchAll(BUNDLED_PATH)]
    .filter(({ index }) => index >= data.bodyStart)
    .map(({ 0: whole, 1: written = '', index }) => ({
      type: 'path',
      range: span(index + whole.length - written.length, index + whole.length),
      target: resolve(base, written),
      base,
      baseMovesWithFile: true,
      relation: 'script',
    }));
}

export const baseDirAssistant: Assistant = {
  kinds: [SKILL_KIND],
  references: baseDirPaths,
  complete({ text, data, project, path }, offset) {
    if (offset < data.bodyStart) return [];
    const line = lineBefore(text, offset);
    const typed = /\{baseDir\}\/([^\s"'`]*)$/.exec(line)?.[1];
    if (typed !== undefined) return completePath(project, { base: dirname(path), typed, offset });
    const started = /\{\w*$/.exec(line)?.[0];
    if (!started || !BASE_DIR.startsWith(started)) return [];
    const range = span(offset - started.length, offset + Number(text[offset] === '}'));
    return [
      {
        label: BASE_DIR,
        kind: 'variable',
        range,
        insert: `${BASE_DIR}/`,
        continues: true,
        detail: "The skill's folder",
      },
    ];
  },
  hover({ text, project, path }, offset) {
    const start = text.lastIndexOf(BASE_DIR, offset);
    if (start < 0 || offset > start + BASE_DIR.length) return undefined;
    const markdown = `In OpenClaw this stands for the skill's folder, ${inlineCode(project.display(dirname(path)))}.`;
    return { range: span(start, start + BASE_DIR.length), markdown };
  },
};
