import type { FormatPart } from '../../format';

export { tidyPermissions } from './overlaps';
export * from './tester';

export const permissions: FormatPart = { kinds: [], rules: [], assistants: [] };
