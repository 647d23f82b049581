// The commands that build and check a project, as its manifest files define them.
import { child } from '../paths';
import type { Project } from '../project/project';
import { jsonWithComments, toml, yamlFile } from '../syntax/dialects';
import type { Dialect } from '../syntax/document';
import { type DataNode, entriesOf, nodeAt, stringAt } from '../syntax/tree';

export interface ProjectCommand {
  command: string;
  purpose: string;
}

/** Task names that mean the same in most projects, in the order in which they are listed. */
const PURPOSES = {
  install: 'install the dependencies',
  dev: 'run in development',
  start: 'start',
  build: 'build',
  test: 'run the tests',
  lint: 'lint',
  typecheck: 'check the types',
  'type-check': 'check the types',
  check: 'run the checks',
  format: 'format the code',
  fmt: 'format the code',
};

type Task = keyof typeof PURPOSES;
type Commands = Partial<Record<Task, string | false>>;

interface Folder {
  has(...names: string[]): boolean;
  text(...names: string[]): string;
  data(name: string, dialect: Dialect): DataNode | undefined;
}

function tasks(names: string[], spell: (name: string) => string): Commands {
  return Object.fromEntries(names.filter((name) => Object.hasOwn(PURPOSES, name)).map((name) => [name, spell(name)]));
}

const keysAt = (node: DataNode | undefined, ...path: string[]): string[] =>
  entriesOf(nodeAt(node, ...path)).map(({ key }) => key);

function node(folder: Folder): Commands {
  const manifest = folder.data('package.json', jsonWithComments);
  if (!manifest) return {};
  const locks = { pnpm: ['pnpm-lock.yaml'], yarn: ['yarn.lock'], bun: ['bun.lock', 'bun.lockb'] };
  const manager =
    /^(npm|pnpm|yarn|bun)@/.exec(stringAt(manifest, 'packageManager') ?? '')?.[1] ??
    Object.entries(locks).find(([, names]) => folder.has(...names))?.[0] ??
    'npm';
  // `bun test` is Bun's own runner, not the script.
  const spell = (name: string): string =>
    name === 'test' && manager !== 'bun' ? `${manager} test` : `${manager} run ${name}`;
  const scripts = keysAt(manifest, 'scripts').filter(
    (name) => !stringAt(manifest, 'scripts', name)?.includes('no test specified'),
  );
  return { ...tasks(scripts, spell), install: `${manager} install` };
}

function recipes(folder: Folder, program: string, ...files: string[]): Commands {
  const names = [...folder.text(...files).matchAll(/^([a-z-]+)[ \t]*:(?!:?=)/gm)].map(([, name = '']) => name);
  // `make install` installs the program, not its dependencies.
  return tasks(
    names.filter((name) => name !== 'install'),
    (name) => `${program} ${name}`,
  );
}

function python(folder: Folder): Commands {
  const manifest = folder.data('pyproject.toml', toml);
  if (!manifest && !folder.has('requirements.txt')) return {};
  const manager = ['uv', 'poetry', 'pdm'].find((name) => folder.has(`${name}.lock`) || nodeAt(manifest, 'tool', name));
  const declared =
    folder.text('pyproject.toml') + folder.text('requirements.txt') + folder.text('requirements-dev.txt');
  const run = (tool: string, rest = ''): string | false =>
    new RegExp(`\\b${tool}\\b`).test(declared) && `${manager ? `${manager} run ` : ''}${tool}${rest}`;
  const pip = folder.has('requirements.txt') ? 'pip install -r requirements.txt' : 'pip install -e .';
  return {
    install: manager ? `${manager} ${manager === 'uv' ? 'sync' : 'install'}` : pip,
    test: run('pytest'),
    lint: run('ruff', ' check') || run('flake8'),
    typecheck: run('mypy', ' .') || run('pyright'),
    format: run('black', ' .') || run('ruff', ' format'),
  };
}

function others(folder: Folder): Commands[] {
  const maven = folder.has('mvnw') ? './mvnw' : 'mvn';
  const gradle = folder.has('gradlew') ? './gradlew' : 'gradle';
  const byManifest: [string[], Commands][] = [
    [['Cargo.toml'], { build: 'cargo build', test: 'cargo test', lint: 'cargo clippy', format: 'cargo fmt' }],
    [['go.mod'], { build: 'go build ./...', test: 'go test ./...', lint: 'go vet ./...' }],
    [['pom.xml'], { build: `${maven} package`, test: `${maven} test` }],
    [['build.gradle', 'build.gradle.kts'], { build: `${gradle} build`, test: `${gradle} test` }],
    [['Gemfile'], { install: 'bundle install', test: folder.has('.rspec') && 'bundle exec rspec' }],
    [['mix.exs'], { install: 'mix deps.get', test: 'mix test', format: 'mix format' }],
    [['Package.swift'], { build: 'swift build', test: 'swift test' }],
    [
      ['composer.json'],
      {
        ...tasks(keysAt(folder.data('composer.json', jsonWithComments), 'scripts'), (name) => `composer run ${name}`),
        install: 'composer install',
      },
    ],
  ];
  return byManifest.flatMap(([names, commands]) => (folder.has(...names) ? commands : []));
}

export function projectCommands(project: Project, root: string): ProjectCommand[] {
  const document = (name: string) => project.files.document(child(root, name));
  const folder: Folder = {
    has: (...names) => names.some((name) => project.files.exists(child(root, name))),
    text: (...names) => names.map((name) => document(name)?.text).find(Boolean) ?? '',
    data: (name, dialect) => document(name)?.read(dialect).root,
  };
  const found = [
    recipes(folder, 'make', 'GNUmakefile', 'Makefile', 'makefile'),
    recipes(folder, 'just', 'justfile', 'Justfile'),
    tasks(keysAt(folder.data('Taskfile.yml', yamlFile), 'tasks'), (name) => `task ${name}`),
    tasks(keysAt(folder.data('deno.json', jsonWithComments), 'tasks'), (name) => `deno task ${name}`),
    node(folder),
    python(folder),
    ...others(folder),
  ];
  return found.flatMap((commands) =>
    (Object.keys(PURPOSES) as Task[]).flatMap((task) => {
      const command = commands[task];
      return command ? { command, purpose: PURPOSES[task] } : [];
    }),
  );
}
