import { ancestors, child } from '../../paths';
import type { Format } from '../format';
import { absentHookScript } from '../shared/hooks/absent-hook-script';
import { claudeModelName, repeatedAgentName } from '../shared/named-agents';
import { traitRules } from '../shared/rules';
import { literalImport } from '../shared/rules/literal-import';
import { serverSecret } from '../shared/servers';
import { assistants } from './assistants';
import { context } from './context';
import { kinds } from './kinds';
import { brokenProfile } from './rules/codex-broken-profile';
import { clampedTimeout } from './rules/codex-clamped-timeout';
import { deadPattern } from './rules/codex-dead-pattern';
import { failingExample } from './rules/codex-failing-example';
import { hiddenInstructions } from './rules/codex-hidden-instructions';
import { hookInput } from './rules/codex-hook-input';
import { idleHook } from './rules/codex-idle-hook';
import { instructionsCut } from './rules/codex-instructions-cut';
import { literalVariable } from './rules/codex-literal-variable';
import { outrankedRule } from './rules/codex-outranked-rule';
import { refusedSetting } from './rules/codex-refused-setting';
import { ruleDecision } from './rules/codex-rule-decision';
import { rulesSyntax } from './rules/codex-rules-syntax';
import { serverTransport } from './rules/codex-server-transport';
import { skillIdentity } from './rules/codex-skill-identity';
import { unboundedGlob } from './rules/codex-unbounded-glob';
import { userOnlyKey } from './rules/codex-user-only-key';
import { INSTRUCTIONS, OVERRIDE } from './settings';

/** The user's folder also holds the login and transcripts, so only its agent files are named. */
const USER_FILES = [INSTRUCTIONS, OVERRIDE, 'config.toml', 'hooks.json', 'agents', 'rules', 'skills'];

export const codex: Format = {
  id: 'codex',
  name: 'Codex',
  isRuntime: true,
  folders: ['.codex', '.agents'],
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
  kinds,
  rules: [
    ...traitRules,
    absentHookScript,
    claudeModelName,
    repeatedAgentName,
    serverSecret,
    deadPattern,
    failingExample,
    hiddenInstructions,
    hookInput,
    idleHook,
    instructionsCut,
    literalImport,
    literalVariable,
    outrankedRule,
    refusedSetting,
    ruleDecision,
    rulesSyntax,
    serverTransport,
    skillIdentity,
    unboundedGlob,
    userOnlyKey,
    brokenProfile,
    clampedTimeout,
  ],
  assistants,
  context,
};
