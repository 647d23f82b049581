import { describe } from 'vitest';
import { accepts, flags, lines, page, tolerates } from '../../support/verdicts';

const DESCRIPTION = 'description: Drafts release notes. Use when preparing a release.';

describe('OpenClaw', () => {
  const PATH = 'skills/notes/SKILL.md';
  const skill = (keys) => ({ [PATH]: page(`name: notes\n${DESCRIPTION}\n${keys}`) });
  const GATE = 'metadata:\n  openclaw:\n    emoji: x';
  lines('the metadata', (keys) => skill(`${GATE}\n    ${keys}`), {
    flagged: [
      'os: [macos]',
      'os: [Linux]',
      'requires: [gh]',
      ['requires:\n      env:\n        A: b', 'env:'],
      'always: "true"',
      'install:\n      - kind: brew',
      'install:\n      - kind: npm',
      'install:\n      - kind: go',
      'install:\n      - kind: download',
      'install:\n      - { kind: download, url: "ftp://a.test/x" }',
      'install:\n      - { kind: node, package: "https://a.test/x.tgz" }',
      'install:\n      - { kind: download, url: "https://a.test/x", sha256: abc }',
      'require: { bins: [gh] }',
    ],
    accepted: [
      'os: darwin, linux',
      'requires:\n      bins: gh, jq',
      'requires:\n      anyBins: [a, b]\n      config: [browser.enabled]',
      'always: true',
      'install:\n      - { type: brew, cask: x }',
      'install:\n      - { kind: uv, package: ruff }',
      'install:\n      - { kind: go, module: a.test/x@latest }',
    ],
  });
  lines('the key', (keys) => skill(`${GATE}\n${keys}`), {
    flagged: [
      'os: [darwin]',
      ['requires:\n  bins: [gh]', 'requires'],
      ['command-dispatch: tool', '---'],
      'description: Again.',
    ],
    accepted: [
      'homepage: https://a.test',
      'command-dispatch: tool\ncommand-tool: exec\ncommand-arg-mode: raw',
      'user-invocable: no',
    ],
  });
  lines('the whole metadata', skill, {
    flagged: [
      'metadata: { openclaw: { requires: { bins: [jq] } } }',
      ['metadata:\n  moltbot:\n    requires:\n      bins: [gh]', 'moltbot'],
    ],
    accepted: ['metadata: {"openclaw":{"requires":{"bins":["jq"]}}}', `metadata: '{"openclaw":{"os":["linux"]}}'`],
  });
  tolerates('no name', { [PATH]: page(`${DESCRIPTION}\n${GATE}`) });
  tolerates('a colon', { [PATH]: page(`name: Notes\ndescription: Does: notes\n${GATE}`) });
  accepts('a group folder', { 'skills/team/notes/SKILL.md': skill(GATE)[PATH] });
  flags('a lower-case file', { 'skills/notes/skill.md': skill(GATE)[PATH] });
});
