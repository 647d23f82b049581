import type { Converter } from '../../../convert/converter';
import { read } from './read';
import { write } from './write';
import { POLICY } from './write-permissions';

export const converter: Converter = { read, write, reservedFiles: [POLICY], promptCommand: 'gemini --prompt' };
