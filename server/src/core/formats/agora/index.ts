import type { Format } from '../format';

export const agora: Format = {
  id: 'agora',
  name: 'agora',
  isRuntime: false,
  folders: [],
  kinds: [],
  rules: [],
  assistants: [],
};
