import type { Format } from '../format';

export const geminiCli: Format = {
  id: 'gemini-cli',
  name: 'Gemini CLI',
  isRuntime: true,
  folders: ['.gemini'],
  kinds: [],
  rules: [],
  assistants: [],
};
