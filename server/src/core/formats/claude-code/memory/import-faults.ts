// Tells an import that fails from an `@` that was never meant as one, and says why it fails.

import { editChange, replaceChange } from '../../../change';
import { basename, child, dirname, extension, isInside } from '../../../paths';
import type { Project } from '../../../project/project';
import type { Fix, Problem, Rule } from '../../../rules/rule';
import type { Document } from '../../../syntax/document';
import { lineAround, lineBreakOf, type Range, span } from '../../../text';
import { quote } from '../../../words';
import { type Attempt, attemptAt, markupAt } from './import-attempts';
import { isImportable, type Mention, mentions, scanImports, spellImport, writtenPath } from './imports';
import { isProse } from './kinds';
import { fileByName, fileByPath } from './meant-file';
import { importBase, importPath, importsOf } from './targets';

export interface ImportFault extends Problem {
  type: 'missing' | 'base' | 'punctuation' | 'syntax' | 'html' | 'file-type' | 'folder';
  /** The file that was meant, if it exists. */
  meant?: string;
}

const DOCUMENT = /\.(?:md|mdx|mdc|txt|rst)$/i;
const DATA = /\.(?:json|ya?ml|toml)$/i;
const PLACEHOLDER = /(?:^|\/)path\/to\/|[{}$*]|\[[^\]]*\]\.|\.\.\./;
const SELF_LOADING = ['claude-code/memory', 'claude-code/rule'];
const MAX_FAULTS = 200;
const NOTHING = 'Claude Code loads nothing here';

class Diagnosis {
  private readonly base: string;
  private readonly text: string;

  constructor(
    private readonly project: Project,
    private readonly path: string,
    private readonly document: Document,
  ) {
    this.base = importBase(project, path);
    this.text = document.text;
  }

  /** The cheap tests come first: the body is parsed only for a mention that would be reported. */
  faultOf(mention: Mention): ImportFault | undefined {
    const attempt = attemptAt(this.project, this.base, this.text, mention);
    if (!attempt) return undefined;
    if (this.project.files.isFile(attempt.target)) return this.unreadFile(attempt);
    const fault = this.folderFault(attempt) ?? this.missingFile(attempt);
    return fault && markupAt(this.document, attempt.at) === 'text' ? fault : undefined;
  }

  private unreadFile(attempt: Attempt): ImportFault | undefined {
    const { at, range, path, target: meant } = attempt;
    const isRead = importsOf(this.project, this.path).some((each) => each.target === meant);
    if (isRead && isImportable(meant)) return undefined;
    // A bare word that happens to be a file's name is an import only where one could start.
    if (!/[./]/.test(path) && !/^\s?$/.test(this.text[at - 1] ?? '')) return undefined;
    const place = this.text[at - 1] === '`' ? 'other' : markupAt(this.document, at);
    if (place === 'other') return undefined;
    if (!isImportable(meant)) {
      const message = `${NOTHING}: it does not import ${quote(extension(meant))} files.`;
      const fixes = [this.fix('Name the file without importing it', range, `\`${path}\``)];
      return { type: 'file-type', range, meant, message, fixes };
    }
    return place === 'html' ? this.inHtml(attempt) : this.misread(attempt);
  }

  private inHtml({ at, range, target, standsAlone }: Attempt): ImportFault {
    const message = `${NOTHING}: the lines under an HTML tag, up to a blank line, are not searched for imports.`;
    const [line, lineBreak] = [lineAround(this.text, at), lineBreakOf(this.text)];
    const change = editChange(this.path, { range: span(line.start), text: lineBreak });
    const fixes = standsAlone && at - line.start < 4 ? [{ title: 'Add a blank line above', safe: false, change }] : [];
    return { type: 'html', range, meant: target, message, fixes };
  }

  private misread({ at, range, path, target: meant }: Attempt): ImportFault {
    const fault = (cause: string, ...fixes: Fix[]): ImportFault => ({
      type: 'syntax',
      range,
      meant,
      message: `${NOTHING}: ${cause}.`,
      fixes,
    });
    const written = this.text.slice(at + 1, range.end);
    const proper = `@${spellImport(path)}`;
    const read = scanImports(this.document).findLast((each) => each.at === at);
    const gap = /^(?:\s|$)/.test(this.text.slice(range.end, range.end + 1)) ? '' : ' ';
    const respell = this.fix(`Change to ${proper}`, range, proper + gap);
    if (/^["']/.test(written)) return fault('a path cannot be quoted', respell);
    if (writtenPath(written) === undefined)
      return fault(`a path cannot start with ${quote([...path][0] as string)} unless "./" comes first`, respell);
    if (!read) {
      const cause = `an import needs white space before the "@", not ${quote(this.text[at - 1] as string)}`;
      const glued = fault(cause, this.fix('Set the import off with spaces', range, ` ${proper}${gap}`));
      const isProgramArgument = / --?\w+ ["']$/.test(this.text.slice(Math.max(0, at - 20), at));
      return isProgramArgument ? { ...glued, severity: 'info' } : glued;
    }
    if (/(?<!\\) /.test(written)) return fault('a space ends the path unless it is written "\\ "', respell);
    if (read.range.end <= range.end)
      return fault(`Markdown markup ends the path after ${quote(read.path)}; in a list item it would not`);
    const extra = this.text.slice(range.end, read.range.end);
    // Loading the file is plainly the intent, but a bulk fix must not send secrets to the model.
    const safe =
      isInside(this.project.root, meant) && !/^\.|\.env$|secret|credential/i.test(basename(meant)) && !/\d/.test(extra);
    const fixes = [{ ...this.fix('End the path with a space', span(range.end), ' '), safe }];
    return {
      type: 'punctuation',
      range: span(at, read.range.end),
      meant,
      message: `${NOTHING}: ${quote(extra)} is taken as part of the path.`,
      fixes,
    };
  }

  private folderFault({ range, path, target, standsAlone }: Attempt): ImportFault | undefined {
    const { files } = this.project;
    const isGlob = path.includes('*');
    const folder = isGlob ? dirname(target.slice(0, target.indexOf('*') + 1)) : target;
    if (!(standsAlone || path.includes('/')) || path.startsWith('/') || !files.isFolder(folder)) return undefined;
    if (files.isFile(`${target}.md`)) return undefined;
    const pages = files.list(folder).filter(({ name, type }) => type === 'file' && name.endsWith('.md'));
    const imports = pages.map(({ name }) => `@${importPath(this.project, this.base, child(folder, name))}`);
    const holdsGuides = !/^\.\w/.test(path) && pages.some(({ name }) => !/^(?:README|CLAUDE|AGENTS)\./.test(name));
    const canList = pages.length > 0 && pages.length <= 20 && (!isGlob || /^[^*]*\*\.md$/.test(path));
    return {
      type: 'folder',
      range,
      // In a sentence, a folder of source code or tooling is more likely a pointer than something to load.
      severity: standsAlone || isGlob || holdsGuides ? 'warning' : 'info',
      message: `${NOTHING}: an import names one file, not a ${isGlob ? 'pattern' : 'folder'}.`,
      fixes: canList && standsAlone ? [this.fix("Import the folder's Markdown files", range, imports.join(' '))] : [],
    };
  }

  /** Handles, packages, decorators and path aliases all start with `@`, so the shape must be a file's. */
  private looksLikeFile({ path, standsAlone }: Attempt): boolean {
    const { files } = this.project;
    const top = path.split('/', 1)[0] as string;
    if (PLACEHOLDER.test(path) || files.exists(child(this.project.root, `node_modules/@${top}`))) return false;
    if (DOCUMENT.test(path)) return true;
    if (!extension(path) || !isImportable(path)) return false;
    if (!path.includes('/')) return DATA.test(path) && !/^(?:app|response|res)\./.test(path);
    return top !== '' && (standsAlone || /^(?:\.|\.\.|~)$/.test(top) || files.isFolder(child(this.base, top)));
  }

  private missingFile(attempt: Attempt): ImportFault | undefined {
    const { project, base } = this;
    const { at, range, path, target, standsAlone } = attempt;
    if (!(standsAlone || /[./\\]/.test(path) || path === 'README') || /[`/@]/.test(this.text[at - 1] ?? ''))
      return undefined;
    // The "@" is part of the name, so this is a path for the model to read.
    if (project.files.isFile(project.absolute(`@${path}`, base))) return undefined;
    const replace = (meant: string): Fix => {
      const proper = `@${importPath(project, base, meant)}`;
      return this.fix(`Change to ${proper}`, range, proper);
    };
    const variable = /^\$\{?[A-Z_]+\}?(?=\/)/.exec(path)?.[0];
    if (variable && DOCUMENT.test(path)) {
      const fixes = /^\$\{?HOME\b/.test(variable)
        ? [this.fix('Start the path with ~', span(at + 1, at + 1 + variable.length), '~')]
        : [];
      return { type: 'syntax', range, message: `${NOTHING}: ${variable} is not expanded in an import.`, fixes };
    }
    const isAlias = path.startsWith('/') && !standsAlone && !DOCUMENT.test(path) && !DATA.test(path);
    const guess = isAlias ? undefined : fileByPath(project, base, path);
    if (guess) {
      const { target: meant, cause, isOtherBase } = guess;
      const fixes = isImportable(meant) ? [replace(meant)] : [];
      // Prose names source and settings files by their path from the root, for the model to open.
      const severity = isOtherBase && !standsAlone && !DOCUMENT.test(meant) ? 'info' : undefined;
      return {
        type: isOtherBase ? 'base' : 'missing',
        range,
        severity,
        meant,
        message: `${NOTHING}: ${cause}.`,
        fixes,
      };
    }
    if (!this.looksLikeFile(attempt) || markupAt(this.document, at) !== 'text') return undefined;
    const meant = fileByName(project, target);
    const isPersonal = /\.local\.\w+$/.test(path) || (path.startsWith('~/') && isInside(project.root, this.path));
    return {
      type: 'missing',
      range,
      meant,
      severity: isPersonal ? 'info' : 'warning',
      cause: target,
      absent: meant || isPersonal ? undefined : target,
      message: `${NOTHING}: ${quote(path.startsWith('/') ? path : project.display(target))} does not exist${isPersonal ? ' on this machine' : ''}.`,
      fixes: meant && meant !== this.path && !isPersonal ? [replace(meant)] : [],
    };
  }

  private fix(title: string, range: Range, text: string): Fix {
    return { title, safe: false, change: replaceChange(this.path, range, text) };
  }
}

/** The imports in a file that load nothing. */
export function importFaults(project: Project, path: string): readonly ImportFault[] {
  return project.memo.get(`import-faults:${path}`, () => {
    const document = isProse(path) ? project.files.document(path) : undefined;
    if (!document?.read(mentions).length) return [];
    const diagnosis = new Diagnosis(project, path, document);
    const faults: ImportFault[] = [];
    for (const mention of document.read(mentions)) {
      const fault = mention.at < (faults.at(-1)?.range.end ?? 0) ? undefined : diagnosis.faultOf(mention);
      if (fault && faults.push(fault) === MAX_FAULTS) break;
    }
    return faults;
  });
}

/** The check of a rule that reports one type of fault. */
export function reporting(wanted: ImportFault['type']): Rule['check'] {
  return ({ project, path, text, place }, report) => {
    if (!text.includes('@')) return;
    for (const { type, meant, ...problem } of importFaults(project, path)) {
      if (type !== wanted) continue;
      const loadsAnyway =
        meant &&
        project
          .readings(meant)
          .some(({ kind, place: { root } }) => SELF_LOADING.includes(kind.id) && root === place.root);
      report(loadsAnyway ? { ...problem, severity: 'info' } : problem);
    }
  };
}
