import { globMatcher } from '../globs';
import type { Severity } from '../rules/rule';
import { strictJson } from '../syntax/dialects';
import type { Document } from '../syntax/document';
import { type DataNode, entriesOf, isString, nodeAt, stringsOf } from '../syntax/tree';

export const CONFIG_FILE = '.agentwright.json';

type Level = Severity | 'off';
/** Takes a path relative to the project's root. */
type Matcher = (path: string) => boolean;

const LEVELS: readonly string[] = ['error', 'warning', 'info', 'off'];

function values(node: DataNode | undefined): string[] {
  return stringsOf(node).map(({ value }) => value);
}

/** A glob that names a folder covers what is in it. */
function matcher(globs: string[]): Matcher {
  const cleaned = globs.map((glob) => glob.replace(/^\.?\/|\/$/g, '')).filter(Boolean);
  return globMatcher(
    cleaned.flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true },
  );
}

/** `.agentwright.json`. Entries of the wrong shape count as absent; the schema reports them. */
export class Config {
  readonly targets: readonly string[] | undefined;
  readonly tools: readonly string[];
  readonly ignores: Matcher;
  /** Extra places, by the id of a file kind. */
  readonly files: ReadonlyMap<string, Matcher>;
  private readonly levels = new Map<string, { matches: Matcher; level: Level }[]>();

  constructor(document: Document | undefined) {
    const root = document?.read(strictJson).root;
    this.targets = nodeAt(root, 'targets') && values(nodeAt(root, 'targets'));
    this.tools = values(nodeAt(root, 'tools'));
    this.ignores = matcher(values(nodeAt(root, 'ignore')));
    this.files = new Map(entriesOf(nodeAt(root, 'files')).map(({ key, value }) => [key, matcher(values(value))]));
    for (const { key: rule, value } of entriesOf(nodeAt(root, 'rules'))) {
      const settings = isString(value) ? [{ key: undefined, value }] : entriesOf(value);
      const levels = settings.flatMap(({ key: glob, value: level }) => {
        if (!isString(level) || !LEVELS.includes(level.value)) return [];
        return [{ matches: glob === undefined ? () => true : matcher([glob]), level: level.value as Level }];
      });
      this.levels.set(rule, levels);
    }
  }

  /** Of several globs that match, the last decides. */
  levelOf(rule: string, path: string): Level | undefined {
    return this.levels.get(rule)?.findLast(({ matches }) => matches(path))?.level;
  }
}
