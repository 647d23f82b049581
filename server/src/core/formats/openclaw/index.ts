import type { Format } from '../format';

export const openclaw: Format = {
  id: 'openclaw',
  name: 'OpenClaw',
  isRuntime: true,
  folders: ['.openclaw'],
  kinds: [],
  rules: [],
  assistants: [],
};
