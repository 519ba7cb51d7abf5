import { satisfies } from 'semver';
import { expect, it } from 'vitest';
import { leanPixi } from '../scripts/build/leanPixi.ts';
import { testText } from './support/files.ts';

it('the package allows no Node that a dependency excludes', () => {
  const { engines } = JSON.parse(testText('../package.json'));
  const needed = Object.entries(JSON.parse(testText('../package-lock.json')).packages).filter(
    ([, { optional }]) => !optional,
  );
  const versions = Array.from({ length: 12 * 25 }, (_, at) => `${18 + Math.floor(at / 25)}.${at % 25}.0`);
  const allowed = versions.filter((version) => satisfies(version, engines.node));
  const excludes = ([, each]) => allowed.some((version) => !satisfies(version, each.engines?.node ?? '*'));
  expect(allowed).toContain('20.19.0');
  expect(needed.filter(excludes).map(([name]) => name)).toEqual([]);
});

it('the build stops when only some of the cuts in PixiJS apply', () => {
  const { transform, buildEnd } = leanPixi();
  const context = {
    error(message) {
      throw new Error(message);
    },
  };
  const id = '/pixi.js/lib/spritesheet/init.mjs';
  expect(() => transform.handler('add(renamedAsset);', id)).toThrow('expected to replace');
  expect(transform.handler('add(spritesheetAsset);', id).code).toBe('add();');
  expect(() => buildEnd.call(context)).toThrow('gl/WebGLRenderer');
});
