import type { Assistant } from '../../features/assistant';
import { cursorAt } from '../../features/cursor';
import { CONFIG_KIND, NAME_SETS } from './names';

export const configAssistant: Assistant = {
  kinds: [CONFIG_KIND],
  complete(file, offset) {
    const cursor = cursorAt(file, offset);
    const [, set] = Object.entries(NAME_SETS).find(([key]) => key === cursor?.path[0]) ?? [];
    if (!cursor || set?.on !== cursor.on || cursor.path.length !== (set.on === 'key' ? 1 : 2)) return [];
    return [...set.known(file.project)].map(([label, documentation]) => ({
      label,
      kind: 'value',
      range: cursor.range,
      insert: cursor.isQuoted ? label : JSON.stringify(label),
      documentation,
    }));
  },
};
