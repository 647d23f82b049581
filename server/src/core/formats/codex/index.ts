import { ancestors, child } from '../../paths';
import type { Format } from '../format';
import { traitRules } from '../shared/rules';
import { foreignModelAlias } from '../shared/rules/foreign-model-alias';
import { literalImport } from '../shared/rules/literal-import';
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
import { codexBrokenProfile } from './rules/codex-broken-profile';
import { codexClampedTimeout } from './rules/codex-clamped-timeout';
import { codexDeadPattern } from './rules/codex-dead-pattern';
import { codexFailingExample } from './rules/codex-failing-example';
import { codexForeignHooks } from './rules/codex-foreign-hooks';
import { codexHiddenInstructions } from './rules/codex-hidden-instructions';
import { codexIneffectiveHook } from './rules/codex-ineffective-hook';
import { codexInstructionsCut } from './rules/codex-instructions-cut';
import { codexInvalidDecision } from './rules/codex-invalid-decision';
import { codexInvalidSkillIdentity } from './rules/codex-invalid-skill-identity';
import { codexInvalidStarlark } from './rules/codex-invalid-starlark';
import { codexInvalidTransport } from './rules/codex-invalid-transport';
import { codexMissingHookInput } from './rules/codex-missing-hook-input';
import { codexOverriddenRule } from './rules/codex-overridden-rule';
import { codexRefusedSetting } from './rules/codex-refused-setting';
import { codexUnboundedGlob } from './rules/codex-unbounded-glob';
import { codexUnenforcedDomains } from './rules/codex-unenforced-domains';
import { codexUninstallablePlugin } from './rules/codex-uninstallable-plugin';
import { codexUserOnlyKey } from './rules/codex-user-only-key';
import { mcpUnexpandedVariable } from './rules/mcp-unexpanded-variable';
import { scaffolds } from './scaffolds';
import { INSTRUCTIONS, mirrorsHome, OVERRIDE } from './settings';

/** The user's folder also holds the login and transcripts, so only its agent files are named. */
const USER_FILES = [INSTRUCTIONS, OVERRIDE, 'config.toml', 'hooks.json', 'agents', 'rules', 'skills'];

export const codex: Format = {
  id: 'codex',
  name: 'Codex',
  isRuntime: true,
  folders: ['.codex', '.agents'],
  signs: ['AGENTS.md', '.codex/**', '.codex-plugin/**'],
  skippedFolders: [
    '.codex/skills/.system',
    '.codex/worktrees',
    '.codex/sessions',
    '.codex/plugins/cache',
    '.codex/.tmp',
  ],
  surroundings(root, host) {
    const repository = ancestors(root).findIndex((folder) => host.stat(child(folder, '.git')));
    const above = ancestors(root).slice(1, repository + 1);
    return [
      ...USER_FILES.map((name) => child(host.home, `.codex/${name}`)),
      ...[host.home, ...above].map((folder) => child(folder, '.agents/skills')),
    ];
  },
  mirrorsHome,
  kinds,
  rules: [
    ...traitRules,
    pluginPathNotLoaded,
    relativeServerPath,
    codexUninstallablePlugin,
    codexUnenforcedDomains,
    missingHookScript,
    missingWrapper,
    foreignModelAlias,
    shadowedName,
    literalSecret,
    codexDeadPattern,
    codexFailingExample,
    codexForeignHooks,
    codexHiddenInstructions,
    codexMissingHookInput,
    codexIneffectiveHook,
    codexInstructionsCut,
    literalImport,
    mcpUnexpandedVariable,
    codexOverriddenRule,
    codexRefusedSetting,
    codexInvalidDecision,
    codexInvalidStarlark,
    codexInvalidTransport,
    codexInvalidSkillIdentity,
    codexUnboundedGlob,
    codexUserOnlyKey,
    codexBrokenProfile,
    codexClampedTimeout,
  ],
  assistants,
  context,
  converter,
  scaffolds,
};
