import { expect, it } from 'vitest';
import { check } from '../../support/project';

const findings = (files, id) => check(files).filter(({ rule }) => rule === id);
const severities = (files, id) => findings(files, id).map(({ severity }) => severity);

it("does not take a Codex table of the author's own for a slip", () => {
  expect(
    severities({ '.codex/config.toml': '[project]\nname = "shop"\n\n[agent]\nrole = "lead"\n' }, 'misspelt-key'),
  ).toEqual([]);
});
