// Which of the two programs a task is written for.
import type { AgentFile } from '../../project/agent-file';
import { entriesOf } from '../../syntax/tree';
import { configIn, type Program, runFolder } from './config';

const MDFLOW_KEY =
  /^(?:engine|evolve|_(?:inputs|env|compat|isolated|flow_id|mdflow_version|steps|output|hooks|(?:append-)?system-prompt))$/;
const MDFLOW_TEXT = /\{\{-?\s*_\w|\{%-?\s*(?:if|unless|case)\s+_\w|^\uFEFF?#!.*[ /](?:md|mdflow)\b/;

/** Undefined when nothing tells; then only what fails in both is reported. */
export function programOf(file: AgentFile): Program | undefined {
  const entries = entriesOf(file.data.root);
  if (entries.some(({ key }) => MDFLOW_KEY.test(key)) || MDFLOW_TEXT.test(file.text)) return 'mdflow';
  const folder = runFolder(file.path, file.project);
  const [forMa, forMdflow] = [configIn(folder, 'ma', file.project), configIn(folder, 'mdflow', file.project)];
  if (forMdflow && !forMa) return 'mdflow';
  const hasOwnKey = entries.some(
    ({ key, value }) => key === 'args' || (key === 'env' && value.type === 'map') || /^\$[A-Za-z_]/.test(key),
  );
  return hasOwnKey || (forMa && !forMdflow) || /^\uFEFF?#!.*[ /]ma\b/.test(file.text) ? 'ma' : undefined;
}

/** The subject of a message about something that both programs do. */
export function programName(file: AgentFile): Program {
  return file.derive(programOf) ?? 'mdflow';
}
