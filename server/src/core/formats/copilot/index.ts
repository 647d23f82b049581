import type { Format } from '../format';

export const copilot: Format = {
  id: 'copilot',
  name: 'Copilot',
  isRuntime: true,
  folders: ['.github'],
  kinds: [],
  rules: [],
  assistants: [],
};
