import { expect, it } from 'vitest';
import { rulesOf } from '../../support/project';
import { json } from '../convert/support';

const rulesFor = (autoMemoryDirectory) => rulesOf({ '.claude/settings.json': json({ autoMemoryDirectory }) });

it.each(['.claude/memory', './notes', '../notes', '$CLAUDE_PROJECT_DIR/notes'])('%s holds no memory', (folder) => {
  expect(rulesFor(folder)).toEqual(['ignored-setting']);
});

it.each(['~/notes', '/srv/notes', 'D:\\notes', ''])('"%s" draws nothing as the memory folder', (folder) => {
  expect(rulesFor(folder)).toEqual([]);
});
