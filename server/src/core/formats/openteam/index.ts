import type { Format } from '../format';
import { manifestAssistant } from './assistant';
import { kinds } from './kinds';
import { adapterImport } from './rules/openteam-adapter-import';
import { adapterLink } from './rules/openteam-adapter-link';
import { branchRef } from './rules/openteam-branch-ref';
import { duplicateName } from './rules/openteam-duplicate-name';
import { instructionName } from './rules/openteam-instruction-name';
import { missingPath } from './rules/openteam-missing-path';
import { notes } from './rules/openteam-notes';
import { oldLayout } from './rules/openteam-old-layout';
import { packageMismatch } from './rules/openteam-package-mismatch';
import { pathOutside } from './rules/openteam-path-outside';
import { skillLayout } from './rules/openteam-skill-layout';
import { skillsLink } from './rules/openteam-skills-link';
import { sourceUrl } from './rules/openteam-source-url';
import { unknownAgent } from './rules/openteam-unknown-agent';

export const openteam: Format = {
  id: 'openteam',
  name: 'OpenTeam',
  isRuntime: false,
  folders: [],
  kinds,
  rules: [
    adapterImport,
    adapterLink,
    branchRef,
    duplicateName,
    instructionName,
    missingPath,
    notes,
    oldLayout,
    packageMismatch,
    pathOutside,
    skillLayout,
    skillsLink,
    sourceUrl,
    unknownAgent,
  ],
  assistants: [manifestAssistant],
};
