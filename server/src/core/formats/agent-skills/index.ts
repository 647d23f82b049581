import type { Format } from '../format';

export const agentSkills: Format = {
  id: 'agent-skills',
  name: 'Agent Skills',
  isRuntime: false,
  folders: ['.agents'],
  kinds: [],
  rules: [],
  assistants: [],
};
