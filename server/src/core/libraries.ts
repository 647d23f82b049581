// Libraries that most runs never need. The build turns each `require` here into a file of its own,
// so that start-up does not pay for it.

function lazy<T>(load: () => T): () => T {
  let library: T | undefined;
  return () => (library ??= load());
}

export const braces = lazy((): typeof import('braces') => require('braces'));
export const croner = lazy((): typeof import('croner') => require('croner'));
export const cronstrue = lazy((): typeof import('cronstrue') => require('cronstrue'));
export const dagre = lazy((): typeof import('@dagrejs/dagre') => require('@dagrejs/dagre'));
export const grayMatter = lazy((): typeof import('gray-matter') => require('gray-matter'));
export const ignore = lazy((): typeof import('ignore') => require('ignore'));
// The package's module entry has only a default export, so the bundle takes its CommonJS one.
export const json5 = lazy((): typeof import('json5') => require('json5/lib/index.js'));
export const jsonc = lazy((): typeof import('jsonc-parser') => require('jsonc-parser'));
export const lezerMarkdown = lazy((): typeof import('@lezer/markdown') => require('@lezer/markdown'));
export const liquid = lazy((): typeof import('liquidjs') => require('liquidjs'));
export const nodeCrypto = lazy((): typeof import('node:crypto') => require('node:crypto'));
export const picomatch = lazy((): typeof import('picomatch') => require('picomatch'));
export const tokenx = lazy((): typeof import('tokenx') => require('tokenx'));
export const tomlParser = lazy((): typeof import('toml-eslint-parser') => require('toml-eslint-parser'));
export const tomlWriter = lazy((): typeof import('smol-toml') => require('smol-toml'));
export const unbash = lazy((): typeof import('unbash') => require('unbash'));
