// A scratch project with a home folder of its own. It is no file sandbox: a program in it can reach the whole disk.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { prepared } from './isolation.mjs';

const TIMEOUT = 180_000;

/** In paths `~/` is the home folder. In any text `{{root}}`, `{{home}}` and the names in `variables` are filled in. */
class Sandbox {
  #runs = 0;

  constructor(name = 'project') {
    this.base = fs.mkdtempSync(path.join(os.tmpdir(), 'box-'));
    this.root = path.join(this.base, 'outer', name);
    this.home = path.join(this.base, 'home');
    this.bin = path.join(this.base, 'bin');
    this.cwd = this.root;
    this.variables = { root: this.root, home: this.home };
    this.env = { PATH: `${this.bin}:/usr/bin:/bin`, HOME: this.home, TMPDIR: path.join(this.base, 'tmp') };
    for (const folder of [this.root, this.home, this.bin, this.env.TMPDIR]) fs.mkdirSync(folder, { recursive: true });
  }

  layOut({ copyOf, files = {}, symlinks = {}, dirs = [], cwd = '.', git = true }) {
    const isWanted = (source) => !['.git', 'node_modules'].includes(path.basename(source));
    if (copyOf) fs.cpSync(copyOf, this.root, { recursive: true, verbatimSymlinks: true, filter: isWanted });
    // The project is a repository of its own, so that one above the scratch folder cannot move its root.
    if (git) this.put({ '.git/HEAD': 'ref: refs/heads/main\n' });
    for (const folder of [...dirs, cwd, ...(git ? ['.git/objects', '.git/refs'] : [])])
      fs.mkdirSync(this.locate(folder), { recursive: true });
    this.put(files);
    for (const [name, target] of Object.entries(symlinks))
      fs.symlinkSync(target.startsWith('~/') ? this.locate(target) : this.fill(target), this.#place(name));
    this.cwd = this.locate(cwd);
  }

  fill(text) {
    return text.replace(/\{\{(\w+)\}\}/g, (written, name) => this.variables[name.toLowerCase()] ?? written);
  }

  locate(name, from = this.root) {
    const full = name.startsWith('~/') ? path.join(this.home, name.slice(2)) : path.resolve(from, this.fill(name));
    if (!full.startsWith(this.base + path.sep)) throw new Error(`${name} leaves the scratch folder.`);
    return full;
  }

  #place(name) {
    fs.mkdirSync(path.dirname(this.locate(name)), { recursive: true });
    return this.locate(name);
  }

  /** A content that is not text is written as JSON. Scripts are made executable. */
  put(files) {
    for (const [name, content] of Object.entries(files)) {
      const text = this.fill(typeof content === 'string' ? content : JSON.stringify(content));
      const mode = name.endsWith('.sh') || text.startsWith('#!') ? 0o755 : 0o644;
      fs.writeFileSync(this.#place(name), text, { mode });
    }
  }

  has(name) {
    return fs.existsSync(this.locate(name));
  }

  /** Empty for a file that is not there. */
  read(name) {
    return this.has(name) ? fs.readFileSync(this.locate(name), 'utf8') : '';
  }

  /** The paths of the files directly in a folder. */
  filesIn(folder) {
    const entries = this.has(folder) ? fs.readdirSync(this.locate(folder), { withFileTypes: true }) : [];
    return entries.filter((entry) => !entry.isDirectory()).map(({ name }) => `${folder}/${name}`);
  }

  /** The text with the scratch folder's paths made relative. */
  tidy(text) {
    const { root, home } = this;
    return text
      .replaceAll(`${root}/`, '')
      .replaceAll(root, '.')
      .replaceAll(home, '~')
      .replaceAll(path.dirname(root), '..');
  }

  /** Starts a runtime's program by its id, or any `{ file, node }`. */
  start(program, args, { env, stdio = 'pipe' } = {}) {
    const { file, node } = typeof program === 'string' ? prepared().programs[program] : program;
    if (node && !this.has(`${this.bin}/node`)) fs.symlinkSync(node, `${this.bin}/node`);
    const options = {
      cwd: this.cwd,
      env: JSON.parse(this.fill(JSON.stringify({ ...this.env, ...env }))),
      stdio,
      detached: true,
    };
    const child = spawn(
      file,
      args.map((argument) => this.fill(argument)),
      options,
    );
    // Most of these programs are launchers, so the whole process group is ended.
    const timer = setTimeout(() => process.kill(-child.pid, 'SIGKILL'), TIMEOUT);
    const ended = once(child, stdio === 'pipe' ? 'close' : 'exit')
      .finally(() => clearTimeout(timer))
      .then(([code, signal]) => code ?? Promise.reject(new Error(`${path.basename(file)} was ended by ${signal}.`)));
    return { child, ended };
  }

  /** Output goes through files, because some of these programs exit before a pipe is drained. */
  async run(program, args, env) {
    const files = ['out', 'err'].map((name) => path.join(this.base, `${name}-${this.#runs}`));
    this.#runs++;
    const handles = files.map((file) => fs.openSync(file, 'w'));
    const { ended } = this.start(program, args, { env, stdio: ['ignore', ...handles] });
    for (const handle of handles) fs.closeSync(handle);
    const code = await ended;
    const [out, err] = files.map((file) => fs.readFileSync(file, 'utf8'));
    return { code, out, err };
  }
}

/** Lays out a project (`files`, `symlinks`, `dirs`, `cwd`, `copyOf`, `name`, `git`) for as long as `use` runs. */
export async function inSandbox(project, use) {
  const box = new Sandbox(project.name);
  try {
    box.layOut(project);
    return await use(box);
  } finally {
    fs.rmSync(box.base, { recursive: true, force: true, maxRetries: 3 });
  }
}
