import type { Converter } from '../../../convert/converter';
import { read } from './read';
import { write } from './write';
import { RULES } from './write-permissions';

export const converter: Converter = { read, write, reservedFiles: [RULES], promptCommand: 'codex exec' };
