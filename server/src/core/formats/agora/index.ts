import type { Format } from '../format';
import { converter } from './convert';

export const agora: Format = {
  id: 'agora',
  name: 'agora',
  isRuntime: false,
  folders: [],
  kinds: [],
  rules: [],
  assistants: [],
  converter,
};
