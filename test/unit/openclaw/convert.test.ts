import JSON5 from 'json5';
import { describe, expect, it } from 'vitest';
import { check } from '../../support/project';
import { convert, convertAway, json, markdown, places } from '../convert/support';

const CONFIG = '.openclaw/openclaw.json';
const job = (name, schedule, more = {}) => ({
  name,
  schedule,
  sessionTarget: 'isolated',
  payload: { kind: 'agentTurn', message: '--help 100% "done"' },
  ...more,
});

const WORKSPACE = {
  'AGENTS.md': 'Test first.\n',
  'SOUL.md': 'Be direct.\n',
  'IDENTITY.md': '- Name: Scribe\n',
  'USER.md': 'Ana writes Go.\n',
  'HEARTBEAT.md': '- Check the inbox.\n',
  'BOOT.md': 'Say hello.\n',
  'knowledge/api.md': 'The API.\n',
  'skills/notes/run.sh': 'gh pr list\n',
  'skills/notes/SKILL.md': markdown(
    'name: notes\ndescription: Drafts notes.\nmetadata:\n  openclaw:\n    emoji: x\n    os: [linux]\n    requires:\n      bins: [gh]\n      config: [a.b]\n    install:\n      - { kind: brew, formula: gh }',
    'Run {baseDir}/run.sh. Never run `rm -rf build`.',
  ),
  '.openclaw/cron/jobs.json': json({
    version: 1,
    jobs: [
      job('digest', { kind: 'cron', expr: '0 9 * * 1-5', tz: 'Europe/Berlin' }),
      job('paused', { kind: 'every', everyMs: 7_200_000 }, { enabled: false }),
      job('once', { kind: 'at', at: '2030-01-01T00:00:00Z' }),
    ],
  }),
};

describe('from OpenClaw', () => {
  const result = convertAway(WORKSPACE, 'claude-code');
  const { files } = result;

  it('carries the identity, the user and the knowledge', () => {
    expect(files['CLAUDE.md']).toContain(
      'Test first.\n\n## Persona\n\nBe direct.\n\n## Identity\n\n- Name: Scribe\n\n## About the user\n\nAna writes Go.',
    );
    expect(files['CLAUDE.md']).toContain('`knowledge/api.md`');
    expect(files['knowledge/api.md']).toBe('The API.\n');
  });

  it('lists what a skill needs, and grants nothing for it', () => {
    const text = files['.claude/skills/notes/SKILL.md'];
    expect(text).toContain('Run ${CLAUDE_SKILL_DIR}/run.sh.');
    expect(text).toContain('- Programs: `gh`\n- Systems: `linux`\n- To install: `gh` (brew)\n');
    expect(text).not.toContain('allowed-tools');
    expect(files['.claude/settings.json']).toBeUndefined();
  });

  it('makes a crontab of jobs and the heartbeat, with the prompts out of the shell', () => {
    const lines = files['schedules/claude-code.crontab'].split('\n').filter((line) => /cd |^CRON_TZ/.test(line));
    const run = (name) => `cd "$PROJECT" && claude --print "$(cat schedules/${name}.md)"`;
    expect(lines).toEqual([
      `*/30 * * * * ${run('heartbeat')}`,
      `# 0 */2 * * * ${run('paused')}`,
      'CRON_TZ=Europe/Berlin',
      `0 9 * * 1-5 ${run('digest')}`,
    ]);
    expect(files['schedules/digest.md']).toBe('# digest\n\n--help 100% "done"\n');
  });

  it('reports the rest', () => {
    expect(places(result).filter((each) => each.startsWith('dropped'))).toEqual([
      'dropped .openclaw/cron/jobs.json:30',
      'dropped BOOT.md:1',
      'dropped skills/notes/SKILL.md:6',
      'dropped skills/notes/SKILL.md:10',
    ]);
  });

  it('withholds a job whose tool limit a crontab would lose', () => {
    const limited = job(
      'a',
      { kind: 'cron', expr: '0 9 * * *' },
      { payload: { kind: 'agentTurn', message: 'Hi.', toolsAllow: ['read'] } },
    );
    const { written, losses } = convertAway({ '.openclaw/cron/jobs.json': json([limited]) }, 'claude-code');
    expect([written, losses.map(({ kind }) => kind)]).toEqual([[], ['withheld']]);
  });

  it.each([
    ['deny: ["group:web", "bash"]', ['WebFetch', 'WebSearch', 'Bash'], ['Read']],
    ['profile: "minimal", alsoAllow: ["read"]', ['Bash', 'Edit', 'WebFetch'], ['Read']],
    ['allow: ["group:fs"]', ['Bash', 'WebFetch'], ['Read', 'Edit']],
    ['exec: { mode: "deny" }', ['Bash'], ['Edit']],
  ])('turns the policy %s into deny rules', (policy, denied, free) => {
    const { deny } = JSON.parse(
      convertAway({ [CONFIG]: `{ tools: { ${policy} } }` }, 'claude-code').files['.claude/settings.json'],
    ).permissions;
    expect(deny).toEqual(expect.arrayContaining(denied));
    expect(deny.filter((rule) => free.includes(rule))).toEqual([]);
  });

  it('reads the workspace and the configuration of a state folder together', () => {
    const state = {
      '~/.openclaw/openclaw.json': '{ tools: { deny: ["exec"] } }',
      '~/.openclaw/workspace/SOUL.md': 'Be direct.\n',
      '~/.openclaw/workspace/skills/a/SKILL.md': markdown('description: A.'),
    };
    expect(Object.keys(convertAway(state, 'claude-code', { path: '~/.openclaw' }).files).sort()).toEqual([
      '.claude/settings.json',
      '.claude/skills/a/SKILL.md',
      'CLAUDE.md',
    ]);
    expect(places(convertAway(state, 'claude-code', { path: '~/.openclaw/workspace' }))[0]).toBe(
      'unenforced ~/.openclaw/openclaw.json:1',
    );
  });
});

describe('to OpenClaw', () => {
  const project = {
    'CLAUDE.md': 'Use tabs.\n',
    '.claude/agents/reader.md': markdown('name: reader\ndescription: Reads.\ntools: Read, Glob'),
    '.claude/agents/thinker.md': markdown('name: thinker\ndescription: Thinks.\ntools: []'),
    '.claude/skills/ship/SKILL.md': markdown(
      'description: Ships.\ndisable-model-invocation: true',
      'Run ${CLAUDE_SKILL_DIR}/go.',
    ),
    '.claude/settings.json': json({ permissions: { deny: ['WebFetch', 'Bash(rm:*)'] } }),
  };
  const result = convertAway(project, 'openclaw');
  const config = JSON.parse(result.files[CONFIG]);

  it('keeps each limit or says that it does not hold', () => {
    expect(config.tools).toEqual({ deny: ['web_fetch', 'browser'], exec: { mode: 'ask' } });
    expect(places(result)[0]).toBe('unenforced .claude/settings.json:5');
    expect(config.agents.entries.reader.tools).toEqual({ allow: ['read', 'ls'] });
    expect(config.agents.entries.thinker.tools).toEqual({ deny: ['*'] });
    expect(result.files['skills/ship/SKILL.md']).toContain('disable-model-invocation: true\n---\nRun {baseDir}/go.');
    expect(check(result.files).filter(({ severity }) => severity !== 'info')).toEqual([]);
  });

  it.each([
    [2001, { bootstrapMaxChars: 40_000 }],
    [7000, { bootstrapMaxChars: 80_000, bootstrapTotalMaxChars: 120_000 }],
  ])('raises the limits so that %i sentences are not cut', (sentences, defaults) => {
    const { files, losses } = convertAway({ 'CLAUDE.md': 'Use tabs. '.repeat(sentences) }, 'openclaw');
    expect(JSON.parse(files[CONFIG]).agents.defaults).toEqual(defaults);
    expect(losses).toEqual([]);
    expect(check(files).filter(({ severity }) => severity !== 'info')).toEqual([]);
  });

  it('keeps a limit that is high enough already', () => {
    const config = '{ agents: { defaults: { bootstrapMaxChars: 50000 } } }\n';
    const { files } = convert({ 'CLAUDE.md': 'Use tabs. '.repeat(2001), [CONFIG]: config }, 'openclaw');
    expect(files[CONFIG]).toBe(config);
  });

  it('merges into a JSON5 configuration and keeps its comments', () => {
    const { files } = convert({ ...project, [CONFIG]: "{\n  // mine\n  tools: { deny: ['tts',], },\n}\n" }, 'openclaw');
    expect(files[CONFIG]).toContain('// mine');
    expect(JSON5.parse(files[CONFIG]).tools.deny).toEqual(['tts', 'web_fetch', 'browser']);
  });
});
