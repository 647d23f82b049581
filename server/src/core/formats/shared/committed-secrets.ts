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

/** None in a personal file or in one that git ignores. */
function whereCommitted<Found>({ place, project, path }: AgentFile, find: () => Found[]): Found[] {
  const found = PERSONAL.includes(place.scope) ? [] : find();
  return found.length > 0 && isIgnoredByGit(project, path) ? [] : found;
}

/** Those at and below a place in the data. */
export function committedSecrets(file: AgentFile, ...path: DataPath): CommittedSecret[] {
  return whereCommitted(file, () => search(file.text, file.node(...path), path, ''));
}

/** Those in a prompt's text. */
export function committedTokens(file: AgentFile): Secret[] {
  return whereCommitted(file, () => issuedTokensIn(file.text));
}
