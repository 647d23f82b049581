import { child } from '../../paths';
import type { Format } from '../format';
import { traitRules } from '../shared/rules';
import { foreignModelAlias } from '../shared/rules/foreign-model-alias';
import { literalSecret } from '../shared/rules/literal-secret';
import { missingHookScript } from '../shared/rules/missing-hook-script';
import { missingWrapper } from '../shared/rules/missing-wrapper';
import { pluginPathNotLoaded } from '../shared/rules/plugin-path-not-loaded';
import { relativeServerPath } from '../shared/rules/relative-server-path';
import { shadowedName } from '../shared/rules/shadowed-name';
import { assistants } from './assistants';
import { context } from './context';
import { converter } from './convert';
import { kinds } from './kinds';
import { geminiAmbiguousServerName } from './rules/gemini-ambiguous-server-name';
import { geminiBrokenImport } from './rules/gemini-broken-import';
import { geminiDeadCondition } from './rules/gemini-dead-condition';
import { geminiForeignTool } from './rules/gemini-foreign-tool';
import { geminiIgnoredAllow } from './rules/gemini-ignored-allow';
import { geminiIneffectiveHook } from './rules/gemini-ineffective-hook';
import { geminiInvalidAgentTools } from './rules/gemini-invalid-agent-tools';
import { geminiMisleadingToolPattern } from './rules/gemini-misleading-tool-pattern';
import { geminiOnlyShellTools } from './rules/gemini-only-shell-tools';
import { geminiReplacedPolicies } from './rules/gemini-replaced-policies';
import { geminiShadowedSkill } from './rules/gemini-shadowed-skill';
import { geminiTimeoutInSeconds } from './rules/gemini-timeout-in-seconds';
import { geminiUnfilledPlaceholder } from './rules/gemini-unfilled-placeholder';
import { geminiUnloadedPolicy } from './rules/gemini-unloaded-policy';
import { geminiUnsetVariable } from './rules/gemini-unset-variable';
import { geminiWeakDeny } from './rules/gemini-weak-deny';
import { scaffolds } from './scaffolds';
import { INSTRUCTIONS } from './settings';

/** The user's folder also holds the login and transcripts, so only its agent files are named. */
const USER_FILES = [INSTRUCTIONS, 'settings.json', 'agents', 'commands', 'policies', 'skills'];

export const geminiCli: Format = {
  id: 'gemini-cli',
  name: 'Gemini CLI',
  isRuntime: true,
  folders: ['.gemini', '.agents'],
  signs: ['GEMINI.md', '.gemini/**', 'gemini-extension.json'],
  skippedFolders: ['.gemini/tmp', '.gemini/history', '.gemini/worktrees'],
  surroundings: (_, { home }) => [
    ...USER_FILES.map((name) => child(home, `.gemini/${name}`)),
    child(home, '.agents/skills'),
  ],
  kinds,
  rules: [
    ...traitRules,
    pluginPathNotLoaded,
    relativeServerPath,
    geminiIgnoredAllow,
    missingHookScript,
    missingWrapper,
    foreignModelAlias,
    shadowedName,
    literalSecret,
    geminiUnsetVariable,
    geminiInvalidAgentTools,
    geminiUnfilledPlaceholder,
    geminiDeadCondition,
    geminiBrokenImport,
    geminiForeignTool,
    geminiIneffectiveHook,
    geminiReplacedPolicies,
    geminiAmbiguousServerName,
    geminiShadowedSkill,
    geminiTimeoutInSeconds,
    geminiMisleadingToolPattern,
    geminiUnloadedPolicy,
    geminiWeakDeny,
    geminiOnlyShellTools,
  ],
  assistants,
  context,
  converter,
  scaffolds,
};
