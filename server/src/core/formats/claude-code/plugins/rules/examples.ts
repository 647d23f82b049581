import type { ExampleFiles } from '../../../../rules/rule';

/** A marketplace with these entries and a plugin in `kit`, for the rules' examples. */
export function marketplaceWith(...plugins: object[]): ExampleFiles {
  return {
    '.claude-plugin/marketplace.json': `${JSON.stringify({ name: 'tools', owner: { name: 'Docs team' }, plugins }, null, 2)}\n`,
    'kit/.claude-plugin/plugin.json': '{ "name": "kit", "version": "2.0.0" }\n',
  };
}
