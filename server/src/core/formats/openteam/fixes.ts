import { type Change, editChange } from '../../change';
import type { AgentFile } from '../../project/agent-file';
import type { Fix } from '../../rules/rule';
import { replaceValue } from '../../syntax/edits';
import type { DataNode } from '../../syntax/tree';
import { quote } from '../../words';

export function changeValue(file: AgentFile, node: DataNode, value: string, safe = false): Fix {
  const change: Change = editChange(file.path, replaceValue(file.text, node, value, 'yaml'));
  return { title: `Change to ${quote(value)}`, safe, change };
}
