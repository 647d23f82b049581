// The parts of package.json that follow from the formats. VS Code reads them before any of our code runs.
const LANGUAGES = ['markdown', 'skill', 'chatagent', 'instructions', 'prompt', 'json', 'jsonc', 'yaml', 'plaintext'];

const signsOf = (formats) => [
  ...new Set(formats.flatMap(({ signs, folders }) => signs ?? folders.map((folder) => `${folder}/**`))),
];

/** An expression for the paths at or below a sign, which is cut before its first folder with a wildcard. */
function pathsAround(signs) {
  const choices = signs.map((sign) => sign.split('/*')[0].replaceAll('.', '\\.').replaceAll('*', '.*'));
  return `/(${choices.join('|')})(/|$)`.replaceAll('/', '[\\\\/]');
}

export function manifestFor(manifest, formats) {
  const result = structuredClone(manifest);
  const signs = signsOf(formats);
  const extensions = new Set(formats.flatMap(({ kinds }) => kinds.flatMap((kind) => kind.extensions)));
  const endings = [...extensions].filter(Boolean).map((extension) => extension.slice(1));
  const withoutExtension = signs.filter((sign) => /^\.?\w+$/.test(sign));
  result.activationEvents = [
    ...LANGUAGES.map((language) => `onLanguage:${language}`),
    ...signs.map((sign) => `workspaceContains:**/${sign}`),
  ];
  result.documentPatterns = [`*.{${endings.sort()}}`, ...withoutExtension].map((name) => `**/${name}`);
  const menu = result.contributes.menus['explorer/context'].find(
    ({ command }) => command === 'agentwright.convertFile',
  );
  const convertible = pathsAround(signsOf(formats.filter(({ converter }) => converter?.read)));
  menu.when = `explorerResourceIsRoot && agentwright.hasAgentFiles || resourcePath =~ /${convertible}/`;
  return result;
}
