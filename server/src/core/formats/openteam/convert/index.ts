import type { Converter } from '../../../convert/converter';
import { read } from './read';
import { write } from './write';

export const converter: Converter = { read, write };
