import type { Format } from '../format';
import { manifestAssistant } from './assistant';
import { converter } from './convert';
import { kinds } from './kinds';
import { openteamBrokenSkillsLink } from './rules/openteam-broken-skills-link';
import { openteamDuplicateName } from './rules/openteam-duplicate-name';
import { openteamForbiddenNotes } from './rules/openteam-forbidden-notes';
import { openteamInvalidSkillFolder } from './rules/openteam-invalid-skill-folder';
import { openteamLinkedAdapter } from './rules/openteam-linked-adapter';
import { openteamMisnamedInstructions } from './rules/openteam-misnamed-instructions';
import { openteamMissingAdapterImport } from './rules/openteam-missing-adapter-import';
import { openteamMissingPath } from './rules/openteam-missing-path';
import { openteamOldLayout } from './rules/openteam-old-layout';
import { openteamPackageMismatch } from './rules/openteam-package-mismatch';
import { openteamPathOutside } from './rules/openteam-path-outside';
import { openteamUnknownAgent } from './rules/openteam-unknown-agent';
import { openteamUnpinnedSkill } from './rules/openteam-unpinned-skill';
import { openteamUrlAsSource } from './rules/openteam-url-as-source';
import { scaffolds } from './scaffolds';

export const openteam: Format = {
  id: 'openteam',
  name: 'OpenTeam',
  isRuntime: false,
  folders: [],
  signs: ['agent.yaml', 'team.yaml'],
  kinds,
  rules: [
    openteamMissingAdapterImport,
    openteamLinkedAdapter,
    openteamUnpinnedSkill,
    openteamDuplicateName,
    openteamMisnamedInstructions,
    openteamMissingPath,
    openteamForbiddenNotes,
    openteamOldLayout,
    openteamPackageMismatch,
    openteamPathOutside,
    openteamInvalidSkillFolder,
    openteamBrokenSkillsLink,
    openteamUrlAsSource,
    openteamUnknownAgent,
  ],
  assistants: [manifestAssistant],
  converter,
  scaffolds,
};
