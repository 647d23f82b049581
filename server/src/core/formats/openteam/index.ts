import type { Format } from '../format';

export const openteam: Format = {
  id: 'openteam',
  name: 'OpenTeam',
  isRuntime: false,
  folders: [],
  kinds: [],
  rules: [],
  assistants: [],
};
