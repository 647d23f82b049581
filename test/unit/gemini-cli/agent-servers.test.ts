import { expect, it } from 'vitest';
import { markdown, verdicts } from '../skills/files';

it("knows how a Gemini CLI subagent's server can log in", () => {
  const using = (type) =>
    verdicts({
      '.gemini/agents/a.md': markdown(
        `name: a\ndescription: Asks.\nmcp_servers:\n  db: {command: db, auth: {type: ${type}}}`,
      ),
    });
  expect([using('oauth'), using('basic')]).toEqual([[], ['error invalid-value']]);
});
