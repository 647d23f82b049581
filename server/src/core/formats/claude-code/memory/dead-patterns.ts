// Finds `paths` patterns that cannot match, whatever files the project has.
import { globMatcher } from '../../../globs';
import { basename, child, isInside, relative } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import { span } from '../../../text';
import { expandBraces, isTooCostly, type PathPattern, pathPatterns, scopeMatcher } from './path-patterns';

export interface DeadPattern {
  pattern: PathPattern;
  /** A clause. */
  cause: string;
  /** The pattern that was meant. */
  instead?: string;
}

type Verdict = Omit<DeadPattern, 'pattern'>;

const FROM_ROOT = 'a pattern starts from the folder that holds ".claude"';
const MAX_COMPARED = 50;

function wrongStart({ project, place }: AgentFile, glob: string): Verdict | undefined {
  const root = place.scope === 'project' ? place.root : project.root;
  if (glob.startsWith('./')) return { cause: 'a pattern cannot start with "./"', instead: glob.slice(2) };
  if (glob.startsWith('../')) return { cause: `${FROM_ROOT}, and cannot leave it` };
  const top = /^\/[^/*]+/.exec(glob)?.[0];
  const isAbsolute =
    top && (isInside(root, glob) || /^\/(?:Users|home)\/[\w.-]+\/./.test(glob)) && !project.files.exists(root + top);
  if (isAbsolute || /^(?:~|[A-Za-z]:)[/\\]/.test(glob)) {
    const full = project.absolute(glob);
    return {
      cause: `${FROM_ROOT}, and cannot be absolute`,
      instead: isInside(root, full) ? relative(root, full) : undefined,
    };
  }
  const own = `${project.relative(root)}/`;
  const rest = glob.slice(own.length);
  // One name before a final `/**` matches at any depth, but never the folder itself.
  if (root !== project.root && glob.startsWith(own) && !project.files.exists(child(root, own.slice(0, -1)))) {
    return { cause: `${FROM_ROOT}, which is ${own}`, instead: rest === '**' ? '**/*' : rest };
  }
  return undefined;
}

function wrongSyntax({ project, place }: AgentFile, glob: string): Verdict | undefined {
  const words = glob.replace(/\{[^{}]*\}/g, (group) => group.replace(/\s/g, '')).split(/\s+/);
  if (words.slice(0, -1).some((word) => /\*(?:\.[\w{},]+)?$|\.\w+$|[/;]$/.test(word))) {
    const instead = words.map((word) => word.replace(/;$/, '')).filter((word) => word && word !== '-');
    return { cause: 'patterns are separated by commas, not by white space', instead: instead.join(', ') };
  }
  if (/\\(?:\w|\*\*|\*\.)/.test(glob))
    return { cause: 'folders are separated by "/"', instead: glob.replaceAll('\\', '/') };
  if (/[@+!?]\([^()]*\)|\([^()|]*\|[^()]*\)/.test(glob)) {
    const instead = glob.replace(
      /@?(?<![+!?*])\(([^()|]*\|[^()]*)\)/g,
      (_, choices: string) => `{${choices.replaceAll('|', ',')}}`,
    );
    return {
      cause: 'choices are written "{a,b}"; extended globs do not work',
      instead: instead === glob ? undefined : instead,
    };
  }
  const literal = /^[^*?\\]*\[[^\]*]{1,100}\][^/*]*/.exec(glob)?.[0];
  if (literal && project.files.exists(child(place.root, literal))) {
    return { cause: 'brackets stand for one of the characters in them', instead: glob.replace(/[[\]]/g, '?') };
  }
  return undefined;
}

/** A path that the glob matches. */
function sampleOf(glob: string): string {
  return glob
    .replace(/^\//, '')
    .replaceAll('**/', '')
    .replace(/\/$/, '/x')
    .replace(/\*+|\?/g, 'x');
}

/** Tries paths that the author evidently means to leave out. */
function failsToSubtract(negation: PathPattern, all: readonly PathPattern[]): boolean {
  const unwanted = expandBraces(negation.written.slice(1))[0] as string;
  const wanted = all
    .slice(0, all.indexOf(negation))
    .flatMap(({ written }) => (written.startsWith('!') ? [] : expandBraces(written)));
  if (!unwanted || [unwanted, ...wanted].some(isTooCostly) || wanted.length > MAX_COMPARED) return false;
  const isUnwanted = globMatcher([unwanted], { dot: true, basename: !unwanted.includes('/') });
  const matches = scopeMatcher(all.slice(0, all.indexOf(negation) + 1).flatMap(({ globs }) => globs));
  const out = sampleOf(unwanted);
  const beside = (path: string, name: string): string => path.slice(0, path.lastIndexOf('/') + 1) + name;
  return wanted
    .map(sampleOf)
    .flatMap((kept) => [out, beside(kept, out), beside(out, basename(kept))])
    .some((sample) => isUnwanted(sample) && matches(sample));
}

/** Unquoted brackets that are no valid YAML list become one string, brackets included. */
function brokenList({ text }: AgentFile, pattern: PathPattern): DeadPattern | undefined {
  const { node } = pattern;
  if (!/^\[.*\*.*\]$/.test(node.value) || text[node.start] !== '[') return undefined;
  return {
    pattern: { ...pattern, written: node.value, index: 0, range: span(node.start, node.end) },
    cause: 'this is no valid YAML list, so the brackets become part of the pattern',
    instead: node.value.slice(1, -1).replace(/["']/g, '').trim(),
  };
}

export function deadPatterns(file: AgentFile): DeadPattern[] {
  const all = file.document.read(pathPatterns);
  const list = all[0] && brokenList(file, all[0]);
  if (list) return [list];
  return all.flatMap((pattern, index): DeadPattern[] => {
    const sign = pattern.written.startsWith('!') ? '!' : '';
    const glob = pattern.written.slice(sign.length);
    const verdict = glob.length > 1000 ? undefined : (wrongStart(file, glob) ?? wrongSyntax(file, glob));
    if (verdict) return [{ pattern, cause: verdict.cause, instead: verdict.instead && sign + verdict.instead }];
    if (!sign || index > MAX_COMPARED) return [];
    if (all.slice(0, index).every(({ written }) => written.startsWith('!'))) {
      return [{ pattern, cause: '"!" only takes files out of the patterns before it, and there are none' }];
    }
    if (!failsToSubtract(pattern, all)) return [];
    return [{ pattern, cause: '"!" works only between patterns for files, such as "src/**/*.ts" and "!**/*.test.ts"' }];
  });
}
