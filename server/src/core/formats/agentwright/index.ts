import { CONFIG_FILE } from '../../project/config';
import { strictJson } from '../../syntax/dialects';
import type { Format } from '../format';
import { named } from '../places';
import { configAssistant } from './assistant';
import { configUnknownName } from './config-unknown-name';
import { CONFIG_KIND } from './names';

/** Our own configuration file, checked and completed like any other. */
export const agentwright: Format = {
  id: 'agentwright',
  name: 'Agentwright',
  isRuntime: false,
  folders: [],
  signs: [CONFIG_FILE],
  kinds: [
    {
      id: CONFIG_KIND,
      role: 'other',
      extensions: ['.json'],
      locate: named([CONFIG_FILE]),
      dialect: strictJson,
      schema: 'agentwright/config',
      onSyntaxError: { severity: 'error', effect: 'Agentwright cannot rely on this configuration' },
    },
  ],
  rules: [configUnknownName],
  assistants: [configAssistant],
};
