import { child } from '../../paths';
import type { Format } from '../format';
import { traitRules } from '../shared/rules';
import { literalImport } from '../shared/rules/literal-import';
import { literalSecret } from '../shared/rules/literal-secret';
import { mcpUnexpandedVariable } from '../shared/rules/mcp-unexpanded-variable';
import { assistants } from './assistants';
import { opencodeContext } from './context';
import { converter } from './convert';
import { kinds } from './kinds';
import { USER_FOLDER } from './permissions';
import { opencodeAgentLiftsDeny } from './rules/opencode-agent-lifts-deny';
import { opencodeArgumentZero } from './rules/opencode-argument-zero';
import { opencodeDeadPattern } from './rules/opencode-dead-pattern';
import { opencodeMissingDescription } from './rules/opencode-missing-description';
import { opencodeMissingFile } from './rules/opencode-missing-file';
import { opencodeModelWithoutProvider } from './rules/opencode-model-without-provider';
import { opencodeOpenAllowlist } from './rules/opencode-open-allowlist';
import { opencodeOverriddenPermission } from './rules/opencode-overridden-permission';
import { opencodeShadowedSkill } from './rules/opencode-shadowed-skill';
import { opencodeUnknownTool } from './rules/opencode-unknown-tool';
import { opencodeUnscopedInstructions } from './rules/opencode-unscoped-instructions';
import { opencodeUnusableDefaultAgent } from './rules/opencode-unusable-default-agent';
import { scaffolds } from './scaffolds';

export const opencode: Format = {
  id: 'opencode',
  name: 'OpenCode',
  isRuntime: true,
  folders: ['.opencode'],
  signs: ['opencode.json', 'opencode.jsonc', '.opencode/**'],
  surroundings: (_root, { home }) => [USER_FOLDER, '.claude/skills', '.agents/skills'].map((name) => child(home, name)),
  context: opencodeContext,
  kinds,
  rules: [
    ...traitRules,
    mcpUnexpandedVariable,
    literalImport,
    literalSecret,
    opencodeShadowedSkill,
    opencodeUnscopedInstructions,
    opencodeAgentLiftsDeny,
    opencodeArgumentZero,
    opencodeMissingFile,
    opencodeModelWithoutProvider,
    opencodeOpenAllowlist,
    opencodeOverriddenPermission,
    opencodeDeadPattern,
    opencodeMissingDescription,
    opencodeUnknownTool,
    opencodeUnusableDefaultAgent,
  ],
  assistants,
  converter,
  scaffolds,
};
