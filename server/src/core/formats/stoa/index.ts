import type { Format } from '../format';
import { kinds, profileAssistant } from './kinds';
import { conflictingSkill } from './rules/stoa-conflicting-skill';
import { missingAgent } from './rules/stoa-missing-agent';
import { privateFile } from './rules/stoa-private-file';
import { unknownMove } from './rules/stoa-unknown-move';
import { unusableAgent } from './rules/stoa-unusable-agent';

export const stoa: Format = {
  id: 'stoa',
  name: 'stoa',
  isRuntime: false,
  folders: [],
  kinds,
  rules: [conflictingSkill, missingAgent, privateFile, unknownMove, unusableAgent],
  assistants: [profileAssistant],
};
