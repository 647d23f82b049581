import type { Assistant } from '../../features/assistant';
import { dirname, resolve } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { PathReference } from '../../project/symbols';
import { isString, rangeInString } from '../../syntax/tree';
import { completeConfig, completeTask } from './completion';
import { hover } from './hover';
import { importsOf, isPathImport, pathRange, targetOf } from './imports';
import { configKinds, TASK } from './kinds';
import { lenses } from './lens';

function references(file: AgentFile): PathReference[] {
  const common = { type: 'path', base: dirname(file.path), baseMovesWithFile: true } as const;
  const hooks = [file.node('_hooks')].filter(isString);
  return [
    ...hooks.map(
      (node): PathReference => ({
        ...common,
        range: rangeInString(file.text, node),
        target: resolve(common.base, node.value),
        relation: 'script',
      }),
    ),
    ...file
      .derive(importsOf)
      .filter(isPathImport)
      .filter(({ type }) => type !== 'glob')
      .map(
        (found): PathReference => ({
          ...common,
          range: pathRange(found),
          target: targetOf(file, file.path, found.path),
          relation: 'import',
        }),
      ),
  ];
}

export const assistants: Assistant[] = [
  { kinds: [TASK], references, complete: completeTask, hover, lenses },
  { kinds: configKinds.map(({ id }) => id), complete: completeConfig },
];
