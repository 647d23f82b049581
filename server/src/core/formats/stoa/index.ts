import type { Format } from '../format';

export const stoa: Format = {
  id: 'stoa',
  name: 'stoa',
  isRuntime: false,
  folders: [],
  kinds: [],
  rules: [],
  assistants: [],
};
