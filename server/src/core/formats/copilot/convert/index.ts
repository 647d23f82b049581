import type { Converter } from '../../../convert/converter';
import { isAgentsFile } from '../../shared/convert/reading';
import { read } from './read';
import { write } from './write';

export const converter: Converter = { read, write, wouldRead: isAgentsFile, promptCommand: 'copilot --prompt' };
