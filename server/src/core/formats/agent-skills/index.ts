import type { Format } from '../format';
import { converter } from './convert';
import { standardSkill } from './kind';
import { scaffolds } from './scaffolds';

export const agentSkills: Format = {
  id: 'agent-skills',
  name: 'Agent Skills',
  isRuntime: false,
  folders: ['.agents'],
  kinds: [standardSkill],
  rules: [],
  assistants: [],
  converter,
  scaffolds,
};
