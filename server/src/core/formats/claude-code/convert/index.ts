import type { Converter } from '../../../convert/converter';
import { readCommand, readSkill, readSubagent } from './read-components';
import { readMemory } from './read-memory';
import { readSettings } from './read-settings';
import { write } from './write';

export const converter: Converter = {
  read(source) {
    readMemory(source);
    for (const file of source.files('skill')) source.add(readSkill(source, file));
    for (const file of source.files('command')) source.add(readCommand(source, file));
    for (const agent of source.files('subagent').flatMap((file) => readSubagent(source, file) ?? [])) source.add(agent);
    readSettings(source);
  },
  write,
};
