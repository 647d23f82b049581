import { testCall } from '../../../server/src/core/formats/claude-code/permissions';
import { projectOf, ROOT } from '../../support/project';

export const SETTINGS = '.claude/settings.json';
export const LOCAL = '.claude/settings.local.json';
export const USER = '~/.claude/settings.json';

export const json = (permissions) => `${JSON.stringify({ permissions }, undefined, 2)}\n`;
export const settings = (permissions) => ({ [SETTINGS]: json(permissions) });
export const permissionsIn = (files, path = SETTINGS) => JSON.parse(files[path]).permissions;

export const SKILL = '.claude/skills/ship/SKILL.md';
export const skill = (keys, body = 'Ship it.') => ({
  [SKILL]: `---\nname: ship\ndescription: Ships a release.\n${keys}\n---\n\n${body}\n`,
});
export const AGENT = '.claude/agents/scout.md';
export const subagent = (keys) => ({
  [AGENT]: `---\nname: scout\ndescription: Finds files.\n${keys}\n---\n\nSearch.\n`,
});

export const tested = (files, call) => testCall(projectOf(files), ROOT, call);
