import type { Plugin } from 'vite';
import { mustReplace } from './mustReplace.ts';

/** Each finger is fed to Pan by an input of our own (src/input/swipes.ts). */
const UNUSED = [
  ...['Mouse', 'PointerEvent', 'SingleTouch', 'Touch', 'TouchMouse'].map((name) => `${name}Input`),
  ...['Tap', 'Swipe', 'Pinch', 'Rotate', 'Press'].map((name) => `${name}Recognizer`),
];

/** Hammer is one function, which no bundler can shake. Once nothing names a part, the minifier drops it. */
export function leanHammer(): Plugin {
  return {
    name: 'lean-hammer',
    apply: 'build',
    transform: {
      filter: { id: /hammerjs\/hammer\.js$/ },
      handler(whole) {
        let code = mustReplace(whole, /preset: \[.*?\n {4}\]/s, 'preset: []');
        code = mustReplace(code, / else if \(SUPPORT_POINTER_EVENTS\).*?TouchMouseInput;\n {4}\}/s, '');
        for (const part of UNUSED) {
          code = mustReplace(code, new RegExp(`^inherit\\(${part},.*?^\\}\\);`, 'ms'), '');
          code = mustReplace(code, new RegExp(`^ {4}\\w+: ${part},`, 'm'), '');
        }
        return { code, map: null };
      },
    },
  };
}
