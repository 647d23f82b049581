// Credentials in a file's data that reach everyone who has the repository.

import type { AgentFile } from '../../project/agent-file';
import { isIgnoredByGit } from '../../project/other-machines';
import { issuedTokensIn, type Secret, secretIn } from '../../secrets';
import { type DataNode, type DataPath, entriesOf, isString, itemsOf, rangeInString } from '../../syntax/tree';
import type { Range } from '../../text';
import type { Scope } from '../format';

export interface CommittedSecret {
  path: DataPath;
  /** The key of the value, or the flag before it in a list of arguments. */
  name: string;
  range: Range;
  /** Such as "a GitHub token". */
  what: string;
}

function search(text: string, node: DataNode | undefined, path: DataPath, name: string): CommittedSecret[] {
  if (isString(node)) {
    const secret = secretIn(name, node.value);
    return secret
      ? [{ path, name, range: rangeInString(text, node, secret.start, secret.end), what: secret.what }]
      : [];
  }
  const inItems = itemsOf(node).flatMap((item, index, items) => {
    const before = items[index - 1];
    const flag = isString(before) && /^--[\w-]+$/.test(before.value) ? before.value.slice(2) : '';
    return search(text, item, [...path, index], flag);
  });
  return [...inItems, ...entriesOf(node).flatMap(({ key, value }) => search(text, value, [...path, key], key))];
}

const PERSONAL: readonly Scope[] = ['user', 'local', 'managed'];

/** Those at and below a place in the data; none in a personal file or in one that git ignores. */
export function committedSecrets(file: AgentFile, ...path: DataPath): CommittedSecret[] {
  if (PERSONAL.includes(file.place.scope)) return [];
  const found = search(file.text, file.node(...path), path, '');
  return found.length > 0 && isIgnoredByGit(file.project, file.path) ? [] : found;
}

/** The same for a prompt's text. */
export function committedTokens(file: AgentFile): Secret[] {
  const found = PERSONAL.includes(file.place.scope) ? [] : issuedTokensIn(file.text);
  return found.length > 0 && isIgnoredByGit(file.project, file.path) ? [] : found;
}
