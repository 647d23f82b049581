import { type DataNode, isString, nodeAt, stringAt } from '../../../syntax/tree';
import { listOf, quote } from '../../../words';

interface InstallerKind {
  /** Any one of them names what to install. */
  keys: readonly string[];
  accepts: RegExp;
  expected: string;
}

const INSTALLERS: Record<string, InstallerKind> = {
  brew: {
    keys: ['formula', 'cask'],
    accepts: /^(?!.*\.\.)[A-Za-z\d][\w@+./-]*$/,
    expected: 'a Homebrew name',
  },
  node: {
    keys: ['package'],
    accepts: /^(?:@[a-z\d][a-z\d._~-]*\/)?[a-z\d][a-z\d._~-]*(?:@[A-Za-z\d][\w.+-]*)?$/,
    expected: 'a name in the npm registry, with at most an exact version or a tag',
  },
  go: {
    keys: ['module'],
    accepts: /^[A-Za-z\d][\w.~+/-]*(?:@[A-Za-z\d][\w.~+/-]*)?$/,
    expected: 'a module path, not a URL',
  },
  uv: {
    keys: ['package'],
    accepts: /^[A-Za-z\d][\w.[\]=<>!~+,-]*$/,
    expected: 'a name in the Python index, not a URL',
  },
  download: {
    keys: ['url'],
    accepts: /^https?:\S+$/i,
    expected: 'an http or https address',
  },
};

export const INSTALLER_KINDS = Object.keys(INSTALLERS);

export function installerKeys(kind: string): readonly string[] {
  return INSTALLERS[kind]?.keys ?? [];
}

export type Installer =
  | { kind: string; key: string; target: string }
  /** `at` is the value to blame, and `cause` a clause. */
  | { at: DataNode; cause: string; isKind?: boolean };

/** What OpenClaw makes of an entry of `install`. */
export function readInstaller(entry: DataNode): Installer {
  const kindNode = [nodeAt(entry, 'kind'), nodeAt(entry, 'type')].find(isString);
  if (!kindNode) return { at: entry, cause: 'it has no "kind"' };
  const name = kindNode.value.trim().toLowerCase();
  const kind = Object.hasOwn(INSTALLERS, name) ? INSTALLERS[name] : undefined;
  if (!kind)
    return {
      at: kindNode,
      isKind: true,
      cause: `the kinds are ${listOf(INSTALLER_KINDS, 'and')}, not ${quote(kindNode.value)}`,
    };
  const key = kind.keys.find((each) => kind.accepts.test(stringAt(entry, each)?.trim() ?? ''));
  if (!key) {
    const given = kind.keys.find((each) => nodeAt(entry, each));
    if (given) return { at: nodeAt(entry, given) as DataNode, cause: `"${given}" must be ${kind.expected}` };
    return { at: entry, cause: `a ${name} installer needs ${listOf(kind.keys.map(quote))}` };
  }
  const checksum = name === 'download' ? nodeAt(entry, 'sha256') : undefined;
  if (checksum && !(isString(checksum) && /^[a-f\d]{64}$/i.test(checksum.value.trim()))) {
    return { at: checksum, cause: '"sha256" must be 64 hex digits' };
  }
  return { kind: name, key, target: (stringAt(entry, key) as string).trim() };
}
