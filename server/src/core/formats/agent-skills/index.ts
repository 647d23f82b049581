import type { Format } from '../format';
import { converter } from './convert';
import { standardSkill } from './kind';
import { byteOrderMark } from './rules/agent-skills-byte-order-mark';
import { extraKey } from './rules/agent-skills-extra-key';
import { invalidName } from './rules/agent-skills-invalid-name';
import { scaffolds } from './scaffolds';

export const agentSkills: Format = {
  id: 'agent-skills',
  name: 'Agent Skills',
  isRuntime: false,
  folders: ['.agents'],
  kinds: [standardSkill],
  rules: [byteOrderMark, extraKey, invalidName],
  assistants: [],
  converter,
  scaffolds,
};
