import { expect, it } from 'vitest';
import { quickFixed } from '../../support/project';

const PATH = '.claude/settings.json';

it.each([
  ['deny', 'secrets/**', 'Read(secrets/**)'],
  ['deny', 'config/*.pem', 'Read(config/*.pem)'],
  ['deny', 'credentials.json', 'Read(credentials.json)'],
  ['deny', 'scripts/deploy.sh', 'Bash(scripts/deploy.sh)'],
  ['deny', 'curl *', 'Bash(curl *)'],
  ['allow', 'bin/test', 'Bash(bin/test)'],
])('mends the bare %s entry %s to %s', (list, entry, rule) => {
  const files = quickFixed({ [PATH]: JSON.stringify({ permissions: { [list]: [entry] } }) }, 'malformed-rule');
  expect(JSON.parse(files[PATH]).permissions[list]).toEqual([rule]);
});
