import { check } from '../../support/project';

export const SKILL = '.claude/skills/notes/SKILL.md';
export const AGENT = '.claude/agents/reviewer.md';
export const COMMAND = '.claude/commands/notes.md';

export const markdown = (keys, body = 'Do it.') => `---\n${keys}\n---\n\n${body}\n`;
export const skill = (keys = '', body) => markdown(`description: Writes notes.\n${keys}`.trim(), body);
export const agent = (keys = '', body) => markdown(`name: reviewer\ndescription: Reviews.\n${keys}`.trim(), body);
export const manifest = (keys = {}) => JSON.stringify({ name: 'kit', ...keys }, null, 2);
export const marketplace = (...plugins) => JSON.stringify({ name: 'tools', owner: { name: 'Docs' }, plugins }, null, 2);

/** Each finding as "severity rule". */
export const verdicts = (files) => check(files).map(({ severity, rule }) => `${severity} ${rule}`);
