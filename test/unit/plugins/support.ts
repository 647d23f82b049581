import { check } from '../../support/project';

/** Objects are written as JSON. */
export const written = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, content]) => [
      path,
      typeof content === 'string' ? content : JSON.stringify(content),
    ]),
  );

export const found = (files) => check(written(files)).map(({ severity, rule, text }) => `${severity} ${rule} ${text}`);

export const SKILL = '---\nname: notes\ndescription: Writes notes.\n---\n\nWrite them.\n';

export const hooks = (event, handler) => ({ hooks: { [event]: [{ hooks: [{ type: 'command', ...handler }] }] } });
