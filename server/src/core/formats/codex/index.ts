import type { Format } from '../format';

export const codex: Format = {
  id: 'codex',
  name: 'Codex',
  isRuntime: true,
  folders: ['.codex'],
  kinds: [],
  rules: [],
  assistants: [],
};
