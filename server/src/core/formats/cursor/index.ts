import { child } from '../../paths';
import type { Format } from '../format';
import { traitRules } from '../shared/rules';
import { hookRunsTwice } from '../shared/rules/hook-runs-twice';
import { invalidSkillName } from '../shared/rules/invalid-skill-name';
import { literalSecret } from '../shared/rules/literal-secret';
import { mcpUnexpandedVariable } from '../shared/rules/mcp-unexpanded-variable';
import { missingHookScript } from '../shared/rules/missing-hook-script';
import { missingWrapper } from '../shared/rules/missing-wrapper';
import { pluginPathNotLoaded } from '../shared/rules/plugin-path-not-loaded';
import { assistants } from './assistants';
import { cursorContext } from './context';
import { converter } from './convert';
import { kinds } from './kinds';
import { cursorAbsolutePath } from './rules/cursor-absolute-path';
import { cursorDoubtfulGlobs } from './rules/cursor-doubtful-globs';
import { cursorForeignTool } from './rules/cursor-foreign-tool';
import { cursorLegacyRules } from './rules/cursor-legacy-rules';
import { cursorManualRule } from './rules/cursor-manual-rule';
import { cursorUserOnlyKey } from './rules/cursor-user-only-key';
import { scaffolds } from './scaffolds';

/** The user's folder also holds extensions and chats, so only its agent files are named. */
const USER_FILES = ['skills', 'commands', 'agents', 'hooks.json', 'mcp.json', 'cli-config.json', 'permissions.json'];

export const cursor: Format = {
  id: 'cursor',
  name: 'Cursor',
  isRuntime: true,
  folders: ['.cursor'],
  signs: ['.cursorrules', '.cursorignore', '.cursor/**', '.cursor-plugin/**'],
  skippedFolders: ['.cursor/extensions', '.cursor/projects', '.cursor/worktrees'],
  surroundings: (_root, { home }) => [
    ...USER_FILES.map((name) => child(home, `.cursor/${name}`)),
    child(home, '.agents/skills'),
  ],
  context: cursorContext,
  kinds,
  rules: [
    ...traitRules,
    pluginPathNotLoaded,
    cursorUserOnlyKey,
    invalidSkillName,
    hookRunsTwice,
    missingHookScript,
    missingWrapper,
    literalSecret,
    mcpUnexpandedVariable,
    cursorAbsolutePath,
    cursorDoubtfulGlobs,
    cursorForeignTool,
    cursorLegacyRules,
    cursorManualRule,
  ],
  assistants,
  converter,
  scaffolds,
};
