import { child } from '../../paths';
import type { Format } from '../format';
import { traitRules } from '../shared/rules';
import { literalImport } from '../shared/rules/literal-import';
import { unexpandedVariable } from '../shared/rules/unexpanded-variable';
import { serverSecret } from '../shared/servers';
import { assistants } from './assistants';
import { opencodeContext } from './context';
import { kinds } from './kinds';
import { USER_FOLDER } from './permissions';
import { opencodeAgentLiftsDeny } from './rules/opencode-agent-lifts-deny';
import { opencodeArgumentZero } from './rules/opencode-argument-zero';
import { opencodeDefaultAgent } from './rules/opencode-default-agent';
import { opencodeDuplicateSkill } from './rules/opencode-duplicate-skill';
import { opencodeMissingFile } from './rules/opencode-missing-file';
import { opencodeModelWithoutProvider } from './rules/opencode-model-without-provider';
import { opencodeOpenAllowlist } from './rules/opencode-open-allowlist';
import { opencodeOverriddenPermission } from './rules/opencode-overridden-permission';
import { opencodePatternMisses } from './rules/opencode-pattern-misses';
import { opencodeSkillWithoutDescription } from './rules/opencode-skill-without-description';
import { opencodeUnknownTool } from './rules/opencode-unknown-tool';
import { opencodeUnscopedInstructions } from './rules/opencode-unscoped-instructions';

export const opencode: Format = {
  id: 'opencode',
  name: 'OpenCode',
  isRuntime: true,
  folders: ['.opencode'],
  surroundings: (_root, { home }) => [USER_FOLDER, '.claude/skills', '.agents/skills'].map((name) => child(home, name)),
  context: opencodeContext,
  kinds,
  rules: [
    ...traitRules,
    unexpandedVariable,
    literalImport,
    serverSecret,
    opencodeDuplicateSkill,
    opencodeUnscopedInstructions,
    opencodeAgentLiftsDeny,
    opencodeArgumentZero,
    opencodeMissingFile,
    opencodeModelWithoutProvider,
    opencodeOpenAllowlist,
    opencodeOverriddenPermission,
    opencodePatternMisses,
    opencodeSkillWithoutDescription,
    opencodeUnknownTool,
    opencodeDefaultAgent,
  ],
  assistants,
};
