import type { Format } from '../format';

export const opencode: Format = {
  id: 'opencode',
  name: 'OpenCode',
  isRuntime: true,
  folders: ['.opencode'],
  kinds: [],
  rules: [],
  assistants: [],
};
