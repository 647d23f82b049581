import type { Converter } from '../../../convert/converter';
import type { Command, Skill, Subagent } from '../../../convert/model';
import type { Source } from '../../../convert/source';
import type { AgentFile } from '../../../project/agent-file';
import { quote } from '../../../words';
import { reportProfiles } from '../../stoa/unconverted';
import { placementOf } from '../skills/placement';
import { readCommand, readSkill, readSubagent } from './read-components';
import { readMemory, wouldRead } from './read-memory';
import { readSettings } from './read-settings';
import { write } from './write';

/** Claude Code keeps two plugins' components of one name apart by the plugin's name, and so does the model. */
function addComponent(source: Source, file: AgentFile, item: Skill | Command | Subagent | undefined): void {
  if (!item) return;
  const first = source.itemNamed(item.type, item.name);
  // The project's own copy, such as earlier output, is the same component and needs no second name.
  const description = item.description.trim();
  const isCopy =
    first &&
    (!description || first.description.trim() === description) &&
    !placementOf(first.origin.path, file.project)?.plugin;
  const plugin = first && !isCopy ? placementOf(file.path, file.project)?.plugin : undefined;
  const name = plugin ? `${plugin}-${item.name}` : item.name;
  if (plugin)
    source.lose(
      'approximated',
      item.origin,
      `The name ${quote(item.name)} is taken, so this one is named ${quote(name)}.`,
    );
  source.add({ ...item, name });
}

export const converter: Converter = {
  readsPlugins: true,
  read(source) {
    readMemory(source);
    for (const file of source.files('skill')) addComponent(source, file, readSkill(source, file));
    for (const file of source.files('command')) addComponent(source, file, readCommand(source, file));
    for (const file of source.files('subagent')) addComponent(source, file, readSubagent(source, file));
    readSettings(source);
    reportProfiles(source);
  },
  wouldRead,
  write,
  promptCommand: 'claude --print',
};
