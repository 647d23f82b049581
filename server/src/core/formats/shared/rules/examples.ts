export const agent = (name: string, more = ''): string =>
  `---\nname: ${name}\ndescription: Finds files.\n${more}---\n\nSearch.\n`;
