import type { Format } from '../format';

export const markdownAgent: Format = {
  id: 'markdown-agent',
  name: 'markdown-agent',
  isRuntime: false,
  folders: [],
  kinds: [],
  rules: [],
  assistants: [],
};
