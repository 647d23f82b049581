import type { Format } from '../format';
import { standardSkill } from './kind';
import { byteOrderMark } from './rules/agent-skills-byte-order-mark';
import { extraKey } from './rules/agent-skills-extra-key';
import { invalidName } from './rules/agent-skills-invalid-name';

export const agentSkills: Format = {
  id: 'agent-skills',
  name: 'Agent Skills',
  isRuntime: false,
  folders: ['.agents'],
  kinds: [standardSkill],
  rules: [byteOrderMark, extraKey, invalidName],
  assistants: [],
};
