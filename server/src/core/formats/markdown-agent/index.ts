import { child } from '../../paths';
import type { Format } from '../format';
import { traitRules } from '../shared/rules';
import { assistants } from './assistants';
import { USER_CONFIGS } from './config';
import { converter } from './convert';
import { configKinds, taskKind } from './kinds';
import { markdownAgentAccidentalCommand } from './rules/markdown-agent-accidental-command';
import { markdownAgentBrokenImport } from './rules/markdown-agent-broken-import';
import { markdownAgentEmptyImport } from './rules/markdown-agent-empty-import';
import { markdownAgentIneffectiveKey } from './rules/markdown-agent-ineffective-key';
import { markdownAgentInvalidLiquid } from './rules/markdown-agent-invalid-liquid';
import { markdownAgentMangledFlag } from './rules/markdown-agent-mangled-flag';
import { markdownAgentUnknownEngine } from './rules/markdown-agent-unknown-engine';
import { markdownAgentUnsetVariable } from './rules/markdown-agent-unset-variable';
import { markdownAgentUnsupportedSystemPrompt } from './rules/markdown-agent-unsupported-system-prompt';
import { scaffolds } from './scaffolds';

export const markdownAgent: Format = {
  id: 'markdown-agent',
  name: 'markdown-agent',
  isRuntime: false,
  folders: [],
  signs: ['*.claude.md'],
  kinds: [taskKind, ...configKinds],
  rules: [
    ...traitRules,
    markdownAgentAccidentalCommand,
    markdownAgentBrokenImport,
    markdownAgentEmptyImport,
    markdownAgentIneffectiveKey,
    markdownAgentInvalidLiquid,
    markdownAgentMangledFlag,
    markdownAgentUnsupportedSystemPrompt,
    markdownAgentUnknownEngine,
    markdownAgentUnsetVariable,
  ],
  assistants,
  surroundings: (_root, host) => Object.values(USER_CONFIGS).map((path) => child(host.home, path)),
  converter,
  scaffolds,
};
