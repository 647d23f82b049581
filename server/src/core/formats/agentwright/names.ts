import type { Project } from '../../project/project';
import { rulesById } from '../../rules';

export const CONFIG_KIND = 'agentwright/config';

export interface NameSet {
  noun: string;
  /** Whether the names are the keys of a mapping or the items of a list. */
  on: 'key' | 'value';
  /** Each name with a few words on it. */
  known(project: Project): Map<string, string>;
}

/** The settings that take our own names, which no schema lists because the formats supply them. */
export const NAME_SETS: Record<string, NameSet> = {
  targets: {
    noun: 'runtime',
    on: 'value',
    known: ({ formats }) => new Map(formats.filter(({ id }) => id !== 'agentwright').map(({ id, name }) => [id, name])),
  },
  rules: {
    noun: 'rule',
    on: 'key',
    known: ({ formats }) => new Map([...rulesById(formats)].map(([id, [{ summary }]]) => [id, summary])),
  },
  files: {
    noun: 'kind of file',
    on: 'key',
    known: ({ formats }) => new Map(formats.flatMap(({ kinds, name }) => kinds.map(({ id }) => [id, name]))),
  },
};
