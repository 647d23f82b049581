import { expect, it } from 'vitest';
import { settingsReferences } from '../../../server/src/core/formats/claude-code/settings/references';
import { absolute, projectOf } from '../../support/project';
import { json } from '../../support/verdicts';

const SETTINGS = '.claude/settings.json';

it("refers to the status line's script", () => {
  const text = json({ statusLine: { type: 'command', command: 'bash "$CLAUDE_PROJECT_DIR/.claude/status.sh"' } });
  const [file] = projectOf({ [SETTINGS]: text, '.claude/status.sh': '' }).agentFiles(absolute(SETTINGS));
  const found = settingsReferences
    .references(file)
    .map(({ range, target }) => [text.slice(range.start, range.end), target]);
  expect(found).toEqual([['.claude/status.sh', absolute('.claude/status.sh')]]);
});
