import { expect, it } from 'vitest';
import { severities } from '../../support/severities';

it("does not take a Codex table of the author's own for a slip", () => {
  expect(
    severities({ '.codex/config.toml': '[project]\nname = "shop"\n\n[agent]\nrole = "lead"\n' }, 'misspelt-key'),
  ).toEqual([]);
});
