import { type DataNode, isString, nodeAt, stringAt } from '../../../syntax/tree';
import { listOf, quote } from '../../../words';

interface InstallerKind {
  /** Any one of them names what to install. */
  keys: readonly string[];
  accepts: RegExp;
  expected: string;
  /** What a person would type instead. */
  command: string;
}

const INSTALLERS: Record<string, InstallerKind> = {
  brew: {
    keys: ['formula', 'cask'],
    accepts: /^(?!.*\.\.)[A-Za-z\d][\w@+./-]*$/,
    expected: 'a Homebrew name',
    command: 'brew install',
  },
  node: {
    keys: ['package'],
    accepts: /^(?:@[a-z\d][a-z\d._~-]*\/)?[a-z\d][a-z\d._~-]*(?:@[A-Za-z\d][\w.+-]*)?$/,
    expected: 'a name in the npm registry, with at most an exact version or a tag',
    command: 'npm install --global',
  },
  go: {
    keys: ['module'],
    accepts: /^[A-Za-z\d][\w.~+/-]*(?:@[A-Za-z\d][\w.~+/-]*)?$/,
    expected: 'a module path, not a URL',
    command: 'go install',
  },
  uv: {
    keys: ['package'],
    accepts: /^[A-Za-z\d][\w.[\]=<>!~+,-]*$/,
    expected: 'a name in the Python index, not a URL',
    command: 'uv tool install',
  },
  download: {
    keys: ['url'],
    accepts: /^https?:\S+$/i,
    expected: 'an http or https address',
    command: 'curl --location --remote-name',
  },
};

export const INSTALLER_KINDS = Object.keys(INSTALLERS);

export type Installer =
  | { command: string; subject: string }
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
  return {
    command: kind.command + (key === 'cask' ? ' --cask' : ''),
    subject: (stringAt(entry, key) as string).trim(),
  };
}
