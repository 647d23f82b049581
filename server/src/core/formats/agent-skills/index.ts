import type { Format } from '../format';
import { converter } from './convert';
import { isInstalled } from './installed';
import { standardSkill } from './kind';
import { portablePlugin, portableServers } from './plugin';
import { agentSkillsByteOrderMark } from './rules/agent-skills-byte-order-mark';
import { agentSkillsExtraKey } from './rules/agent-skills-extra-key';
import { agentSkillsInvalidName } from './rules/agent-skills-invalid-name';
import { scaffolds } from './scaffolds';

export const agentSkills: Format = {
  id: 'agent-skills',
  name: 'Agent Skills',
  isRuntime: false,
  folders: ['.agents'],
  signs: ['SKILL.md', 'skills/*/SKILL.md', '.agents/**'],
  kinds: [standardSkill, portablePlugin, portableServers],
  rules: [agentSkillsByteOrderMark, agentSkillsExtraKey, agentSkillsInvalidName],
  assistants: [],
  isInstalled,
  converter,
  scaffolds,
};
