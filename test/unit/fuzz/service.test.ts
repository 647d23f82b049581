// After any series of events, what the service has published is what a fresh one finds.
import fc from 'fast-check';
import { expect } from 'vitest';
import { formats } from '../../../server/src/core/formats';
import { ancestors, dirname, isInside, relative } from '../../../server/src/core/paths';
import { Service } from '../../../server/src/core/service';
import { absolute, HOME, MemoryHost, ROOT } from '../../support/memory-host';
import { anyIndex, EXAMPLES, isText, mutated, property, slips } from './support';

const CONTROLS = [
  ['.agentwright.json', '{"targets":["codex","cursor"]}'],
  ['.agentwright.json', '{"ignore":[".claude/skills"],"rules":{"unknown-key":"off"}}'],
  ['.agentwright.json', '{"files":{"claude-code/subagent":["docs/*.md"]}}'],
  ['.gitignore', 'docs/\npackages\nskills/\n'],
  ['.gitignore', 'node_modules\n'],
];
const LINKS = [
  ['AGENTS.md', 'CLAUDE.md'],
  ['CLAUDE.md', 'AGENTS.md'],
  ['.agents/skills', '../.claude/skills'],
  ['.claude/skills', '../skills'],
  ['.claude/rules', '../docs'],
  ['docs', 'packages/web'],
  ['scripts', 'docs'],
];
const FOLDERS = ['docs', 'packages/web', '.claude', '.claude/skills', '.agents/skills'];
const pick = (items, at) => items[at % items.length];

/** An editor with a file watcher, over a disk in memory. */
class Editor {
  buffers = new Map();
  published = new Map();
  /** What happened, for the report of a failure. */
  log = [];

  constructor(host, buffers = []) {
    this.host = host;
    this.service = new Service(host, formats);
    this.service.addFolder(ROOT);
    for (const [path, text] of buffers) this.type(path, text);
  }

  type(path, text) {
    this.log.push(['type', path, text]);
    if (text === undefined) this.buffers.delete(path);
    else this.buffers.set(path, text);
    this.service.setText(path, text);
    if (text !== undefined) this.publish(this.service.check(path));
  }

  /** Writes files, or removes them where the content is undefined. A watcher names only `reported`. */
  change(writes, reported = writes.map(([path]) => path)) {
    const isBlocked = ([path]) => ancestors(dirname(path)).some((folder) => this.host.contents.has(folder));
    if (writes.some(isBlocked)) return;
    this.log.push(['disk', ...writes]);
    for (const [path, content] of writes) {
      this.host.remove(path);
      if (content !== undefined) this.host.write(path, content);
    }
    this.service.changedOnDisk(reported);
  }

  publish({ path, findings }) {
    if (findings.length > 0) this.published.set(path, structuredClone(findings));
    else this.published.delete(path);
  }

  work(steps = Number.POSITIVE_INFINITY) {
    this.log.push(['work', steps]);
    let done = 0;
    for (const checked of this.service.work()) {
      if (checked) this.publish(checked);
      if (++done >= steps) break;
    }
    return Object.fromEntries(this.published);
  }
}

const filesOf = ({ host }) => [...host.contents].filter(([path]) => isInside(ROOT, path) || isInside(HOME, path));
const textsOf = (editor) => filesOf(editor).filter(isText);
const entriesOf = (editor) => [
  ...filesOf(editor).map(([path]) => path),
  ...[...editor.host.folders].filter((path) => isInside(ROOT, dirname(path))),
];

const EVENTS = {
  create: (editor, { a, pool }) => editor.change([pick(pool, a)]),
  control: (editor, { a }) => editor.change([[absolute(pick(CONTROLS, a)[0]), pick(CONTROLS, a)[1]]]),
  link: (editor, { a }) => editor.change([[absolute(pick(LINKS, a)[0]), `-> ${pick(LINKS, a)[1]}`]]),
  remove: (editor, { a }) => editor.change([[pick(entriesOf(editor), a) ?? absolute('gone'), undefined]]),
  write(editor, { a, steps }) {
    const [path, text] = pick(textsOf(editor), a) ?? [];
    if (path) editor.change([[path, mutated(text, steps)]]);
  },
  move(editor, { a, b }) {
    const from = pick(entriesOf(editor), a);
    const to =
      from &&
      (b % 2 ? absolute(`${pick(FOLDERS, b)}/${relative(dirname(from), from)}`) : from.replace(/(\.\w+)?$/, '2$1'));
    if (!from || isInside(from, to) || isInside(to, from) || editor.host.stat(to)) return;
    const moved = filesOf(editor).filter(([path]) => isInside(from, path));
    editor.change(
      [[from, undefined], ...moved.map(([path, content]) => [to + path.slice(from.length), content])],
      [from, to],
    );
  },
  multiply(editor, { a, b }) {
    const [path, text] = pick(textsOf(editor), a) ?? [];
    const copy = (mark) => [path.replace(/([^/]+?)(\/SKILL\.md|\.\w+)?$/i, `${mark}$1$2`), text];
    if (path) editor.change([...'0z1y'].slice(b % 4).map(copy));
  },
  type(editor, { a, steps, pool }) {
    const [path, text] = pick([...editor.buffers, ...textsOf(editor), ...pool.filter(isText)], a) ?? [];
    if (path) editor.type(path, mutated(editor.buffers.get(path) ?? text, steps));
  },
  close(editor, { a }) {
    if (editor.buffers.size > 0) editor.type(pick([...editor.buffers.keys()], a), undefined);
  },
  work: (editor, { a }) => editor.work(a % 2 ? a % 20 : undefined),
};

const event = fc.record({
  name: fc.noBias(fc.constantFrom(...Object.keys(EVENTS))),
  a: anyIndex,
  b: anyIndex,
  steps: slips,
});
const examples = fc.array(anyIndex, { minLength: 1, maxLength: 3 });

property(
  'the findings, with their related places and fixes, equal a fresh check',
  200,
  [examples, fc.array(event, { minLength: 1, maxLength: 10 })],
  (chosen, events) => {
    const start = chosen.flatMap((at) => Object.entries(pick(EXAMPLES, at)));
    const pool = chosen
      .flatMap((at) => [at, at ^ 1].flatMap((each) => Object.entries(pick(EXAMPLES, each))))
      .filter(([path]) => !path.endsWith('/'))
      .map(([path, content]) => [absolute(path), content]);
    const disk = new Editor(new MemoryHost());
    for (const [path, content] of start) disk.change([[absolute(path) + (path.endsWith('/') ? '/' : ''), content]]);
    const editor = new Editor(disk.host);
    editor.work();
    for (const { name, ...details } of events) EVENTS[name](editor, { ...details, pool });
    const story = JSON.stringify([start, ...editor.log]);
    expect(editor.work(), story).toEqual(new Editor(editor.host, editor.buffers).work());
  },
);

const scoped = (glob, length) => `---\nglobs: ${glob}\n---\n\n${'x'.repeat(length)}\n`;
/** Clean, slight, grave, and gone. */
const RULE_TEXTS = ['Be brief.\n', scoped('src/**', 10), scoped('lib/**', 2000), undefined];
const imports = (length) => Array.from({ length }, (_, index) => `@docs/${index}.md\n\n`).join('');
/** A few of these files make a flood. */
const IMPORTING_TEXTS = [imports(1), imports(4), imports(6), undefined];
const STRAY_TEXTS = ['---\ndescription: Finds.\n---\n', undefined];

property(
  'warnings that share a cause across files equal a fresh check',
  200,
  [fc.array(fc.tuple(fc.nat(17), fc.nat(3), fc.nat(2)), { maxLength: 30, size: 'max' })],
  (steps) => {
    const editor = new Editor(new MemoryHost());
    for (const [file, version, work] of steps) {
      const [folder, texts] = pick(
        [
          ['rules', RULE_TEXTS],
          ['rules', IMPORTING_TEXTS],
          ['skills', STRAY_TEXTS],
        ],
        file,
      );
      editor.change([[absolute(`.claude/${folder}/n${file}.md`), pick(texts, version)]]);
      editor.work(work === 0 ? undefined : work);
    }
    expect(editor.work()).toEqual(new Editor(editor.host).work());
  },
);
