// Projects with permission rules, and calls that those rules may decide.
// Every program is a stub or a harmless tool, every path lies in the scratch folder, and every host is a reserved name.
const CALLS_PER_PROJECT = 14;

let state = 0;
function random() {
  state = (state + 0x6d2b79f5) | 0;
  let mixed = Math.imul(state ^ (state >>> 15), state | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
}
const pick = (items) => items[Math.floor(random() * items.length)];
const chance = (probability) => random() < probability;
const some = (amount, make) => Array.from({ length: amount }, make);
const list = (text) => text.trim().split(/\s*¦\s*/);

const PATHS =
  list(`a.txt ¦ .env ¦ .env.local ¦ src/a.ts ¦ src/gen/b.ts ¦ pkg/src/c.ts ¦ docs/Guide.md ¦ secrets/key.pem ¦
  pkg/secrets/k.txt ¦ logs/run.log ¦ app/(auth)/p.tsx ¦ .vscode/x.json ¦ sub/.npmrc ¦ ../shared/s.txt ¦ ../shared/.env ¦
  ../other/o.txt ¦ ~/notes/n.md ¦ ~/top.pem`);
const PROGRAMS =
  list(`npm test ¦ npm run build ¦ npm run test:unit ¦ npm install left-pad ¦ pnpm lint --fix ¦ make ¦ make all ¦
  git push origin main ¦ git push --force ¦ git commit -m "a b" ¦ git add . ¦ git fetch ¦ git -C src status ¦ gh pr view 1 ¦
  docker compose up -d ¦ cargo test --release ¦ python3 scripts/a.py ¦ pytest -k 'a or b' ¦ kubectl get pods ¦ mytool src/*.ts ¦
  curl -s https://a.test/x ¦ terraform plan ¦ tsc -p . ¦ chmod +x a.txt`);
const READ_ONLY =
  list(`ls ¦ ls -la src ¦ pwd ¦ echo hi ¦ git status ¦ git status --short ¦ git log --oneline -5 ¦ git diff HEAD ¦
  git branch -a ¦ git rev-parse HEAD ¦ date ¦ whoami ¦ which make ¦ find . -name "*.ts" ¦ grep -rn alpha src ¦ docker ps ¦ true ¦
  env ¦ printenv HOME ¦ git stash list ¦ git tag v1 ¦ find . -name none -delete ¦ command -v make ¦ du -sh src`);
const FILE_COMMANDS =
  list(`cat @ ¦ head -n 1 @ ¦ tail -2 @ ¦ wc -l @ ¦ grep alpha @ ¦ stat @ ¦ sed -n 1p @ ¦ sort @ ¦ ls @ ¦ rm @ ¦
  rm -f @ ¦ touch @ ¦ mkdir -p @.d ¦ cp @ copy.txt ¦ cp a.txt @.bak ¦ git diff @ ¦ mytool @ ¦ diff a.txt @`);
const FILTERS = list(
  'head -5 ¦ tail -n 3 ¦ grep a ¦ wc -l ¦ sort ¦ uniq ¦ mytool ¦ xargs mytool ¦ tee out.txt ¦ sed s/a/b/',
);
const DRESSINGS =
  list(`CI=1 @ ¦ NODE_ENV=test @ ¦ FOO=1 @ ¦ timeout 5 @ ¦ time @ ¦ nice -n 5 @ ¦ nohup @ ¦ sudo @ ¦ env A=1 @ ¦
  command @ ¦ @ 2>&1 ¦ @ 2>/dev/null ¦ @ > /dev/null ¦ @ > logs/out.log ¦ @ >> out.txt ¦ @ < a.txt ¦ @ # note`);
const FRAMES = list(
  `(@) ¦ { @; } ¦ @ & ¦ echo $(@) ¦ echo "is $(@)" ¦ if @; then @; fi ¦ for f in a b; do @; done ¦ @ $UNSET ¦ @;`,
);
const HOSTS = list('a.test ¦ www.a.test ¦ x.y.a.test ¦ ba.test ¦ docs.example ¦ api.docs.example');
const MCP_TOOLS = list(
  'mcp__gh__get_issue ¦ mcp__gh__get_user ¦ mcp__gh__create_issue ¦ mcp__gh2__query ¦ mcp__my-db__query',
);
const SKILLS = { deploy: 'allowed-tools: Bash(make)\n', 'deploy-docs': 'allowed-tools: Read\n', notes: '' };

const inShell = (path) => (path.includes('(') ? `"${path}"` : chance(0.5) ? path.replace('~', '{{home}}') : path);

function simpleCommand() {
  if (chance(0.5)) return pick(PROGRAMS);
  return chance(0.5) ? pick(READ_ONLY) : pick(FILE_COMMANDS).replace('@', inShell(pick(PATHS)));
}

function shellLine(commands) {
  const dressed = () => (chance(0.3) ? pick(DRESSINGS).replace('@', pick(commands)) : pick(commands));
  const shape = random();
  if (shape < 0.5) return dressed();
  if (shape < 0.75) return pick(commands) + pick([' && ', ' && ', ' || ', '; ', '\n']) + dressed();
  if (shape < 0.9) return `${pick(commands)}${pick(['', ' 2>&1'])} | ${pick(FILTERS)}`;
  return pick(FRAMES).replaceAll('@', () => pick(commands));
}

function commandRule(command) {
  const words = command.split(' ');
  const head = words.slice(0, 1 + Math.floor(random() * words.length)).join(' ');
  const forms = [
    command,
    `${head}:*`,
    `${head}:*`,
    `${head} *`,
    `${head} *`,
    `${head}*`,
    `${words[0]} * ${words.at(-1)}`,
  ];
  const odd = [
    `* ${words.at(-1)}`,
    `*${words.at(-1)}*`,
    `${head} :*`,
    `${head} *:*`,
    `${words[0]}:* ${words.at(-1)}`,
    head,
  ];
  return `Bash(${pick(chance(0.85) ? forms : odd)})`;
}

function pathRule(path) {
  const parts = path.replace(/^(~|\.\.)\//, '').split('/');
  const [name, folder] = [parts.at(-1), parts.at(-2) ?? 'src'];
  const extension = name.slice(name.lastIndexOf('.'));
  const globs = [
    name,
    parts.join('/'),
    `*${extension}`,
    `**/*${extension}`,
    `${name}*`,
    name.toUpperCase(),
    folder,
    `${folder}/`,
  ];
  globs.push(
    `${folder}/*`,
    `${folder}/**`,
    `${parts[0]}/**`,
    `**/${folder}/**`,
    `${parts[0]}/**/*${extension}`,
    '**',
    '*',
  );
  const anchor =
    path.startsWith('~') && chance(0.7) ? '~/' : pick(['', '', '', './', './', '/', '//**/', '/{{root}}/', '!']);
  return `${pick(['Read', 'Read', 'Read', 'Edit', 'Edit', 'Edit', 'Write'])}(${anchor}${pick(globs)})`;
}

const THEMES = {
  shell() {
    const commands = some(4, simpleCommand);
    const paths = PATHS.filter((path) => commands.some((command) => command.includes(path.replace('~', ''))));
    return {
      rules: [
        ...some(7, () => commandRule(pick(commands))),
        ...some(2, () => pathRule(pick([...paths, 'logs/run.log']))),
      ],
      rare: ['Bash', 'Bash(*)', 'Read', 'Edit', 'Bash(echo:*)'],
      call: () => `Bash(${shellLine(commands)})`,
      // A `cd` would move the calls after it.
      last: `Bash(cd ${pick(['src', 'src', '..', 'secrets', '{{root}}'])} && ${pick(commands)})`,
    };
  },
  paths() {
    const paths = some(5, () => pick(PATHS));
    return {
      rules: some(6, () => pathRule(pick(paths))),
      rare: ['Read', 'Edit', 'Write', 'Read(*)', 'Edit(*)', 'Write(*)'],
      call: () => `${pick(['Read', 'Edit', 'Write'])}(${pick(chance(0.8) ? paths : PATHS)})`,
    };
  },
  names() {
    const rules =
      list(`WebFetch(domain:a.test) ¦ WebFetch(domain:*.a.test) ¦ WebFetch(domain:*) ¦ WebFetch(domain:*a.test) ¦
      WebFetch(domain:docs.*) ¦ WebFetch(domain:API.docs.example) ¦ WebFetch(a.test) ¦ WebFetch(domain:a.test:443) ¦ mcp__gh ¦
      mcp__gh__* ¦ mcp__gh__get_* ¦ mcp__gh__*_issue ¦ mcp__gh__get_user ¦ mcp__gh* ¦ mcp__my-db ¦ mcp__gh__ ¦ mcp__gh__.* ¦
      mcp__*__query ¦ Agent(Explore) ¦ Task(reviewer) ¦ Agent(review*) ¦ Skill(deploy) ¦ Skill(deploy *) ¦ Skill(deploy:*) ¦
      Skill(/notes) ¦ Skill(deploy*) ¦ Skill(deploy prod) ¦ Skill(deploy-docs)`);
    const calls = [
      () => `WebFetch(https://${pick(HOSTS)}/${pick(['', 'a/b?c'])})`,
      () => pick(MCP_TOOLS),
      () =>
        pick([
          'Agent(Explore)',
          'Agent(reviewer)',
          'Skill(deploy prod)',
          ...Object.keys(SKILLS).map((name) => `Skill(${name})`),
        ]),
    ];
    return {
      rules: some(8, () => pick(rules)),
      rare: ['WebFetch', 'Web*', 'mcp__*', 'Agent', 'Skill'],
      call: () => pick(calls)(),
    };
  },
};

function project() {
  const { rules, rare, call, last } = pick([
    THEMES.shell,
    THEMES.shell,
    THEMES.shell,
    THEMES.paths,
    THEMES.paths,
    THEMES.names,
  ])();
  const settings = { '.claude/settings.json': {}, '.claude/settings.local.json': {}, '~/.claude/settings.json': {} };
  const [shared, local, user] = Object.values(settings);
  for (const rule of chance(0.25) ? [...rules, pick(rare)] : rules) {
    const permissions = pick([shared, shared, shared, shared, local, user]);
    (permissions[pick(['allow', 'allow', 'allow', 'allow', 'allow', 'ask', 'deny', 'deny'])] ??= []).push(rule);
  }
  if (chance(0.25))
    pick([shared, local, user]).defaultMode = pick(['acceptEdits', 'acceptEdits', 'dontAsk', 'bypassPermissions']);
  if (chance(0.25)) shared.additionalDirectories = ['../shared'];
  const files = Object.fromEntries([
    ...PATHS.map((path) => [path, 'alpha\n']),
    ...Object.entries(settings).map(([path, permissions]) => [path, JSON.stringify({ permissions })]),
    ...Object.entries(SKILLS).map(([name, keys]) => [
      `.claude/skills/${name}/SKILL.md`,
      `---\ndescription: Runs ${name}.\n${keys}---\nGo.\n`,
    ]),
    ['.claude/agents/reviewer.md', '---\nname: reviewer\ndescription: Reviews.\n---\nReview.\n'],
  ]);
  return { files, calls: [...new Set(some(CALLS_PER_PROJECT, call)), ...(last ? [last] : [])] };
}

/** Enough projects for `count` calls. */
export function permissionProjects(seed, count) {
  state = seed;
  const projects = [];
  for (let total = 0; total < count; total += projects.at(-1).calls.length) projects.push(project());
  return projects;
}
