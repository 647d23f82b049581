import type { Format } from '../format';
import { converter } from './convert';
import { kinds, profileAssistant } from './kinds';
import { stoaConflictingSkill } from './rules/stoa-conflicting-skill';
import { stoaMissingAgent } from './rules/stoa-missing-agent';
import { stoaPrivateFile } from './rules/stoa-private-file';
import { stoaUnknownMove } from './rules/stoa-unknown-move';
import { stoaUnusableAgent } from './rules/stoa-unusable-agent';

export const stoa: Format = {
  id: 'stoa',
  name: 'stoa',
  isRuntime: false,
  folders: [],
  kinds,
  rules: [stoaConflictingSkill, stoaMissingAgent, stoaPrivateFile, stoaUnknownMove, stoaUnusableAgent],
  assistants: [profileAssistant],
  converter,
};
