import type { Format } from '../format';
import { standardSkill } from './kind';

export const agentSkills: Format = {
  id: 'agent-skills',
  name: 'Agent Skills',
  isRuntime: false,
  folders: ['.agents'],
  kinds: [standardSkill],
  rules: [],
  assistants: [],
};
