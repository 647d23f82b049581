import { describe, expect, it } from 'vitest';
import { tidyPermissions } from '../../../server/src/core/formats/claude-code/permissions';
import { absolute, applied, check, fixed, projectOf, quickFixed } from '../../support/project';
import { AGENT, json, LOCAL, permissionsIn, SETTINGS, SKILL, settings, skill, subagent, USER } from './support';

const marks = (files) => check(files).map(({ rule, severity, text }) => `${rule} ${severity} ${text}`);

describe('faults of one rule', () => {
  it.each([
    ['deny', 'Read(.env', 'malformed-rule', 'Read(.env', ['Read(.env)']],
    ['allow', 'Bash(make)*', 'malformed-rule', '*', ['Bash(make*)']],
    ['allow', 'bash(make)', 'malformed-rule', 'bash', ['Bash(make)']],
    ['allow', 'npm test', 'malformed-rule', 'npm test', ['Bash(npm test)']],
    ['allow', 'Bash:*', 'malformed-rule', 'Bash:*', ['Bash']],
    ['deny', 'Bash:*', 'dead-rule', 'Bash:*', ['Bash']],
    ['deny', 'Bash(:*)', 'malformed-rule', ':*', ['Bash']],
    ['deny', 'WebSearch(a*)', 'malformed-rule', 'a*', ['WebSearch']],
    ['deny', 'WebFetch(https://a.test/*)', 'malformed-rule', 'https://a.test/*', ['WebFetch(domain:a.test)']],
    ['deny', 'WebFetch(domain:.a.test)', 'dead-rule', '.', ['WebFetch(domain:*.a.test)']],
    ['deny', 'WebFetch(domain:a.test/x)', 'dead-rule', '/x', ['WebFetch(domain:a.test)']],
    ['deny', ' Bash(rm:*)', 'dead-rule', ' ', ['Bash(rm:*)']],
    ['deny', 'Bash(a), Bash(b)', 'dead-rule', 'Bash(a), Bash(b)', ['Bash(a)', 'Bash(b)']],
    ['deny', 'Bash(command:rm *)', 'dead-rule', 'command:', ['Bash(rm *)']],
    ['deny', 'Bash(git\u00a0push:*)', 'dead-rule', '\u00a0', ['Bash(git push:*)']],
    ['allow', 'Bash(git:* date:*)', 'dead-rule', ' ', ['Bash(git:*)', 'Bash(date:*)']],
    ['deny', 'Bash(git:* --hard)', 'dead-rule', ':*', ['Bash(git * --hard)']],
    ['deny', 'Bash(git * --force:*)', 'dead-rule', '*', ['Bash(git * --force *)']],
    ['deny', 'Bash(rm -rf build/*:*)', 'dead-rule', '*', ['Bash(rm -rf build/*)']],
    ['allow', 'Bash(*:*)', 'dead-rule', '*', ['Bash(*)']],
    ['allow', 'Bash(python scripts/:*)', 'dead-rule', ':*', ['Bash(python scripts/*)']],
    ['allow', 'Bash(yarn {build,test})', 'dead-rule', '{build,test}', ['Bash(yarn build)', 'Bash(yarn test)']],
    ['allow', 'Bash(pytest .*)', 'dead-rule', '.*', ['Bash(pytest *)']],
    ['allow', 'Bash(pnpm list | pytest)', 'dead-rule', '|', ['Bash(pnpm list)', 'Bash(pytest)']],
    ['allow', 'Bash(cargo test * 2>&1)', 'dead-rule', '2>', ['Bash(cargo test *)']],
    ['deny', 'Read(*.{pem,key})', 'dead-rule', '{pem,key}', ['Read(*.pem)', 'Read(*.key)']],
    ['deny', 'Read($HOME/.ssh/**)', 'dead-rule', '$HOME', ['Read(~/.ssh/**)']],
    ['deny', 'Read(conf\\prod.yml)', 'dead-rule', '\\\\', ['Read(conf/prod.yml)']],
    ['deny', 'Edit(app/[id]/**)', 'dead-rule', '[id]', ['Edit(app/\\[id\\]/**)']],
    ['deny', 'Read(.)', 'dead-rule', '.', ['Read(./**)']],
    ['deny', 'Grep(hidden/**)', 'dead-rule', 'Grep', ['Read(hidden/**)']],
    ['deny', 'mcp__db__.*', 'dead-rule', '.*', ['mcp__db__*']],
    ['deny', 'mcp__db__', 'dead-rule', '__', ['mcp__db']],
    ['deny', 'mcp__db:*', 'dead-rule', ':*', ['mcp__db']],
    ['deny', 'mcp__my.db__query', 'dead-rule', 'my.db', ['mcp__my_db__query']],
    ['deny', 'Skill(deploy*)', 'dead-rule', '*', ['Skill(deploy:*)']],
    ['deny', 'Skill(deploy prod)', 'dead-rule', ' prod', ['Skill(deploy)']],
    ['ask', 'Skill(deploy)', 'dead-rule', 'deploy', ['Skill']],
    ['deny', 'BASH(rm:*)', 'unknown-tool', 'BASH', ['Bash(rm:*)']],
    ['deny', 'Fetch', 'unknown-tool', 'Fetch', ['WebFetch']],
    ['deny', 'Read(/etc/ssl/**)', 'misanchored-path', '/etc/ssl/**', ['Read(//etc/ssl/**)']],
    ['allow', 'Bash(command:*)', 'overbroad-rule', 'Bash(command:*)', ['Bash(command -v *)']],
  ])('%s %s', (list, text, rule, marked, cure) => {
    const files = settings({ [list]: [text] });
    expect(check(files)).toMatchObject([{ rule, text: marked }]);
    expect(permissionsIn(quickFixed(files, rule))[list]).toEqual(cure);
  });

  it.each([
    ['allow', 'Bash(npm run test:* --silent)'],
    ['allow', 'Bash(find . -name "*.ts":*)'],
    ['allow', 'Bash(mkdir -p src/{a,b})'],
    ['allow', 'Bash(for f in a b; do make $f; done)'],
    ['allow', 'Bash(git add .:*)'],
    ['allow', 'Bash(make 2>&1)'],
    ['allow', 'Edit(app/routes/$id.tsx)'],
    ['deny', 'Bash(rm -rf /:*)'],
    ['deny', 'Bash(rm -rf /*:*)'],
    ['deny', 'Bash(mkfs.*)'],
    ['deny', 'Bash(:(){ :|:& };:)'],
    ['deny', 'Bash(run_in_background:true)'],
    ['deny', 'mcp__gh__get_issue(repo:x*)'],
    ['deny', 'Read(data[0-9].csv)'],
    ['deny', 'Web*'],
  ])('leaves %s %s alone', (list, text) => expect(marks(settings({ [list]: [text] }))).toEqual([]));

  it('repairs a deny rule in bulk, but never an allow rule or an ask that could beat a deny', () => {
    const lists = { allow: ['Bash(make'], ask: ['Bash(git push'], deny: ['Read(.env'] };
    expect(permissionsIn(fixed(settings(lists)))).toEqual({ ...lists, deny: ['Read(.env)'] });
  });

  it('takes an unknown name for a new tool unless it guards, and knows configured ones', () => {
    expect(marks(settings({ allow: ['Teleport'], deny: ['Levitate'] }))).toEqual([
      'unknown-tool info Teleport',
      'unknown-tool warning Levitate',
    ]);
    expect(marks({ ...settings({ deny: ['Levitate'] }), '.agentwright.json': '{ "tools": ["Levitate"] }' })).toEqual(
      [],
    );
  });

  it('lowers Write(path) to info beside its Edit twin', () => {
    expect(marks(settings({ deny: ['Edit(dist/**)', 'Write(./dist/**)'] }))).toEqual(['dead-rule info Write']);
  });

  it('finds negations that reopen nothing', () => {
    const deny = ['Read(!a.pem)', 'Read(.env*)', 'Read(!.env.example)', 'Read(keys/**)', 'Read(!keys/readme.md)'];
    expect(marks(settings({ deny }))).toEqual([
      'dead-rule warning Read(!a.pem)',
      'dead-rule warning Read(!keys/readme.md)',
    ]);
  });

  it('knows that one slash is ~/.claude in the user file', () => {
    const files = { [USER]: json({ deny: ['Read(/secrets/**)', 'Edit(/skills/**)'] }) };
    expect(permissionsIn(quickFixed(files, 'misanchored-path'), USER).deny).toEqual([
      'Read(./secrets/**)',
      'Edit(/skills/**)',
    ]);
  });
});

describe('rules against each other', () => {
  it('links to the rule that wins in another file', () => {
    const [finding] = check({
      ...settings({ deny: ['Read(secrets/**)'] }),
      [LOCAL]: json({ allow: ['Edit(/secrets/a.txt)'] }),
    });
    expect(finding).toMatchObject({ rule: 'overridden-rule', file: LOCAL, related: [{ path: absolute(SETTINGS) }] });
  });

  it('leaves an exact ask under a deny wildcard, which it beats', () => {
    expect(marks(settings({ ask: ['Bash(git push)'], deny: ['Bash(git:*)'] }))).toEqual([]);
  });

  it('tidies what is covered, and keeps what has a job of its own', () => {
    const kept = [
      'Bash(npm:*)',
      'Bash(find:*)',
      'Bash(find . -delete)',
      'Bash(npm ci && make)',
      'Edit',
      'Edit(src/**)',
      'mcp__db',
    ];
    const files = settings({
      allow: [...kept, 'Bash(npm *)', 'Bash(npm test)', 'Edit(/src/gen/*.ts)', 'mcp__db__query', 'mcp__db'],
    });
    expect(applied(files, tidyPermissions(projectOf(files), absolute(SETTINGS)))).toEqual(settings({ allow: kept }));
  });

  it('keeps a covered deny that stands between an exact ask and a deny wildcard', () => {
    expect(marks(settings({ ask: ['Bash(make > o)'], deny: ['Bash(make *)', 'Bash(make)'] }))).toEqual([]);
  });

  it('says once that bare Bash makes the narrower rules limit nothing', () => {
    expect(marks(settings({ allow: ['Bash(npm:*)', 'Bash', 'Bash(xargs:*)'] }))).toEqual(['overbroad-rule info Bash']);
  });

  it('lets a personal rule lean on a shared one, and not the reverse', () => {
    const files = {
      ...settings({ allow: ['Bash(npm:*)', 'Bash(git add .)'] }),
      [LOCAL]: json({ allow: ['Bash(npm ci)', 'Bash(git:*)'] }),
    };
    expect(check(files)).toMatchObject([{ rule: 'redundant-rule', file: LOCAL, text: 'Bash(npm ci)' }]);
  });

  it('checks 5,000 rules, and wildcards that would backtrack, in a moment', () => {
    const forms = [
      (n) => `Bash(tool${n} run:*)`,
      (n) => `Bash(git * topic-${n})`,
      (n) => `Edit(src/m${n}/**)`,
      () => 'Bash(make)',
    ];
    const allow = Array.from({ length: 5000 }, (_, n) => forms[n % 4](n));
    const deny = [`Bash(${'*a'.repeat(40)}*b)`, `Read(${'*a'.repeat(40)}*b)`];
    const started = process.cpuUsage();
    const findings = check(
      settings({ allow: [...allow, `Bash(${'a'.repeat(900)})`, `Read(${'a'.repeat(200)})`], deny }),
    );
    expect(findings.filter(({ rule }) => rule === 'redundant-rule').length).toBe(200);
    expect(process.cpuUsage(started).user).toBeLessThan(3e6);
  });
});

describe('frontmatter', () => {
  it('joins a pattern that a space cut off', () => {
    const files = skill('allowed-tools: Read, Bash (git *)');
    expect(marks(files)).toEqual(['overbroad-rule warning Bash (git *)']);
    expect(fixed(files)[SKILL]).toContain('allowed-tools: Read, Bash(git *)\n');
  });

  it.each([
    ['allowed-tools: Bash()', 'overbroad-rule warning Bash()'],
    ['allowed-tools: "*"', 'malformed-rule warning *'],
    ['allowed-tools: read', 'unknown-tool warning read'],
    ['allowed-tools: Bash(make "(a)" b), Read', 'dead-rule warning Bash(make "(a)"'],
    ['allowed-tools: |\n  Read\n  Grep', 'dead-rule warning Read\n  Grep'],
    ['allowed-tools: Bash(git log)\ndisallowed-tools: Bash(git:*)', 'overridden-rule warning Bash(git log)'],
  ])('%j', (keys, mark) => expect(marks(skill(keys))).toEqual([mark]));

  it('knows that a folder variable gives a path with one slash', () => {
    const cured = quickFixed(skill('allowed-tools: Read(${CLAUDE_SKILL_DIR}/**)'), 'dead-rule');
    expect(cured[SKILL]).toContain('Read(/${CLAUDE_SKILL_DIR}/**)');
    expect(marks(cured)).toEqual([]);
  });

  it('splits two patterns inside a quoted list item', () => {
    const files = skill('allowed-tools: ["Bash(git:*, touch:*)", Read]');
    expect(quickFixed(files, 'dead-rule')[SKILL]).toContain('["Bash(git:*), Bash(touch:*)", Read]');
  });

  it.each([
    ['tools: Read, Bash(git diff *), Bash(git log *)', ['ignored-tool-pattern warning (git diff *)']],
    ['disallowedTools: Bash(rm *)', ['ignored-tool-pattern warning (rm *)']],
    ['tools: Read, Agent(a, b), mcp__db__*', []],
    ['tools: Read, Web*', ['unknown-tool warning Web*']],
    ['tools: Read, Edit, MultiEdit', ['unknown-tool info MultiEdit']],
    ['tools: Read, MultiEdit', ['unknown-tool warning MultiEdit']],
    ['tools: codebase, fetch, usages, problems', ['unknown-tool warning codebase, fetch, usages, problems']],
  ])('a subagent with %s', (keys, found) => expect(marks(subagent(keys))).toEqual(found));

  it('gives a subagent a tool only when asked to', () => {
    const files = subagent('tools: Read, bash');
    expect(fixed(files)).toEqual(files);
    expect(quickFixed(files, 'unknown-tool')[AGENT]).toContain('tools: Read, Bash\n');
  });
});

describe('inline commands', () => {
  const causes = (keys, command, more = {}) =>
    check({ ...skill(keys, `Now: !\`${command}\``), ...more })
      .filter(({ rule }) => rule === 'unapproved-inline-command')
      .map(({ message }) => message.replace(/.*this command: /, ''));

  it('names the part that is not approved', () => {
    expect(causes('allowed-tools: Bash(make:*)', 'make | mytool')).toEqual([
      'neither allowed-tools nor the settings allow "mytool".',
    ]);
    expect(causes('allowed-tools: Bash(make:*)', 'make $(pwd)')[0]).toContain('command substitution');
  });

  it.each(['git status\ngit diff # both', '[ -f a ] && echo $HOME', 'CI=1 du -sh ~/.npm', 'A=$(pwd)'])(
    'lets %j pass, although the model would be asked',
    (command) => expect(marks(skill('model: haiku', `\`\`\`!\n${command}\n\`\`\``))).toEqual([]),
  );

  it('counts the settings, the folders and any arguments that could fit', () => {
    expect(causes('model: haiku', 'make', settings({ allow: ['Bash(make)'] }))).toEqual([]);
    expect(causes('allowed-tools: Bash(${CLAUDE_SKILL_DIR}/run.sh *)', '${CLAUDE_SKILL_DIR}/run.sh $0')).toEqual([]);
    expect(causes('allowed-tools: Bash(gh pr view:*)', 'gh pr $ARGUMENTS')).toEqual([]);
    expect(causes('model: haiku', 'git log --rare-flag')).toEqual([]);
  });
});
