import { child } from '../../paths';
import type { Format } from '../format';
import { traitRules } from '../shared/rules';
import { foreignModelAlias } from '../shared/rules/foreign-model-alias';
import { hookRunsTwice } from '../shared/rules/hook-runs-twice';
import { invalidSkillName } from '../shared/rules/invalid-skill-name';
import { literalSecret } from '../shared/rules/literal-secret';
import { missingHookScript } from '../shared/rules/missing-hook-script';
import { missingWrapper } from '../shared/rules/missing-wrapper';
import { pluginPathNotLoaded } from '../shared/rules/plugin-path-not-loaded';
import { assistants } from './assistants';
import { copilotContext } from './context';
import { converter } from './convert';
import { kinds } from './kinds';
import { copilotBrokenImport } from './rules/copilot-broken-import';
import { copilotCloudAgentLimit } from './rules/copilot-cloud-agent-limit';
import { copilotDeadMatcher } from './rules/copilot-dead-matcher';
import { copilotMissingApplyTo } from './rules/copilot-missing-apply-to';
import { copilotMissingHookInput } from './rules/copilot-missing-hook-input';
import { copilotSkippedHook } from './rules/copilot-skipped-hook';
import { copilotUnenforcedDeny } from './rules/copilot-unenforced-deny';
import { copilotUnknownTool } from './rules/copilot-unknown-tool';
import { copilotUnusableSkill } from './rules/copilot-unusable-skill';
import { copilotWiderEditTool } from './rules/copilot-wider-edit-tool';
import { scaffolds } from './scaffolds';

/** The user's folder also holds sessions and logs, so only its agent files are named. */
const USER_FILES = [
  'copilot-instructions.md',
  'instructions',
  'skills',
  'agents',
  'hooks',
  'mcp-config.json',
  'settings.json',
];

export const copilot: Format = {
  id: 'copilot',
  name: 'Copilot',
  isRuntime: true,
  folders: ['.github', '.copilot', '.vscode'],
  signs: [
    '.github/copilot-instructions.md',
    '.github/agents/**',
    '.github/hooks/**',
    '.github/instructions/**',
    '.github/plugin/**',
    '.github/prompts/**',
    '.github/skills/**',
  ],
  surroundings: (_root, { home }) => [
    ...USER_FILES.map((name) => child(home, `.copilot/${name}`)),
    child(home, '.agents/skills'),
  ],
  context: copilotContext,
  kinds,
  rules: [
    ...traitRules,
    pluginPathNotLoaded,
    copilotCloudAgentLimit,
    invalidSkillName,
    hookRunsTwice,
    copilotUnknownTool,
    copilotMissingHookInput,
    copilotMissingApplyTo,
    copilotDeadMatcher,
    foreignModelAlias,
    missingHookScript,
    missingWrapper,
    literalSecret,
    copilotSkippedHook,
    copilotUnenforcedDeny,
    copilotBrokenImport,
    copilotUnusableSkill,
    copilotWiderEditTool,
  ],
  assistants,
  converter,
  scaffolds,
};
