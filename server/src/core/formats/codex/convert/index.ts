import type { Converter } from '../../../convert/converter';
import { isAgentsFile } from '../../shared/convert/reading';
import { read } from './read';
import { write } from './write';
import { RULES } from './write-permissions';

export const converter: Converter = {
  read,
  write,
  wouldRead: isAgentsFile,
  reservedFiles: [RULES],
  promptCommand: 'codex exec',
};
