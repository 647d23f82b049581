import type { Format } from '../format';

export const cursor: Format = {
  id: 'cursor',
  name: 'Cursor',
  isRuntime: true,
  folders: ['.cursor'],
  kinds: [],
  rules: [],
  assistants: [],
};
