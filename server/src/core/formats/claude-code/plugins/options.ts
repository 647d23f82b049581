import { type DataNode, entriesOf, itemsOf, type MapEntry, nodeAt } from '../../../syntax/tree';

/** The options that a manifest asks the user for, its channels' included. */
export function optionsIn(manifest: DataNode | undefined): MapEntry[] {
  return [manifest, ...itemsOf(nodeAt(manifest, 'channels'))].flatMap((each) => entriesOf(nodeAt(each, 'userConfig')));
}
