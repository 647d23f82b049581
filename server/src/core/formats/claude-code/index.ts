import { type Format, joinParts } from '../format';
import { context } from './context';
import { converter } from './convert';
import { surroundings } from './folders';
import { frontmatter } from './frontmatter-rules';
import { hooks } from './hooks';
import { prepareListings } from './listings';
import { mcp } from './mcp';
import { memory } from './memory';
import { outputStyles } from './output-styles';
import { permissions } from './permissions';
import { plugins } from './plugins';
import { scaffolds } from './scaffolds';
import { settings } from './settings';
import { mirrorsHome } from './settings/home-copy';
import { skills } from './skills';
import { subagents } from './subagents';

export const claudeCode: Format = {
  id: 'claude-code',
  name: 'Claude Code',
  isRuntime: true,
  folders: ['.claude', '.claude-plugin'],
  signs: ['CLAUDE.md', 'CLAUDE.local.md', '.mcp.json', '.claude/**', '.claude-plugin/**'],
  skippedFolders: ['.claude/worktrees', '.claude/projects', '.claude/plugins/cache', '.claude/plugins/marketplaces'],
  surroundings,
  prepare: prepareListings,
  mirrorsHome,
  context,
  ...joinParts(frontmatter, memory, skills, subagents, outputStyles, plugins, settings, hooks, mcp, permissions),
  converter,
  scaffolds,
};
