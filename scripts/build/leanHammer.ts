import type { Plugin } from 'vite';
import { mustReplace } from './mustReplace.ts';

/** Each finger is fed to a Pan of its own by our input, and no element is involved (src/input/swipes.ts). */
const UNUSED_CLASSES = [
  ...['Mouse', 'PointerEvent', 'SingleTouch', 'Touch', 'TouchMouse'].map((name) => `${name}Input`),
  ...['Tap', 'Swipe', 'Pinch', 'Rotate', 'Press'].map((name) => `${name}Recognizer`),
];

const UNUSED_METHODS = [
  ...['set', 'stop', 'get', 'remove', 'off', 'destroy', 'getTouchAction'],
  ...['recognizeWith', 'dropRecognizeWith', 'requireFailure', 'dropRequireFailure', 'hasRequireFailures'],
];

const UNUSED_CODE = [
  // Listening to an element, and styling it.
  /^(Input|TouchAction)\.prototype = \{.*?^\};/gms,
  / else if \(SUPPORT_POINTER_EVENTS\).*?TouchMouseInput;\n {4}\}/s,
  /^var (TEST_ELEMENT|SUPPORT_\w+|MOBILE_REGEX|\w+_TOUCH_ACTION|TOUCH_ACTION_MAP) = .*/gm,
  /^if \(window\.MSPointerEvent.*?^\}/ms,
  /^ +(this\.touchAction\b|toggleCssProps\().*/gm,
  /^ {4}cssProps: \{.*?^ {4}\}/ms,
  /^ {8}if \(this\.options\.domEvents\).*?^ {8}\}/ms,
  /^ {4}var target = manager\.element;.*?input\.target = target;/ms,
  // Several recognisers.
  /^ {4}preset: \[.*?^ {4}\],/ms,
  /^ {4}each\(this\.options\.recognizers.*?this\);/ms,
  /^ {8}var existing = .*?^ {8}\}/ms,
  // Speed, pinching and turning.
  /^ {4}var overallVelocity = .*?computeIntervalInputData\(session, input\);/ms,
  // Old browsers and old names.
  /^if \(typeof Object\.assign.*?^\} else /ms,
  /^var (extend|merge) = deprecate.*?^\}, .*?;/gms,
];

const EXPORTS = 'export default { Manager, Pan: PanRecognizer, INPUT_START, INPUT_MOVE };';

/** Hammer is one function, which no bundler can shake. As a module, it loses every part that nothing names. */
export function leanHammer(): Plugin {
  return {
    name: 'lean-hammer',
    transform: {
      filter: { id: /hammerjs\/hammer\.js$/ },
      handler(whole) {
        const cuts = [
          /^\(function\(window, document.*/m,
          ...UNUSED_CLASSES.map((name) => new RegExp(`^inherit\\(${name},.*?^\\}\\);`, 'ms')),
          ...UNUSED_CODE,
          ...UNUSED_METHODS.map((name) => new RegExp(`^ {4}${name}: function.*?(\\{ \\}|^ {4}\\}),?`, 'gms')),
        ];
        const code = cuts.reduce((rest, cut) => mustReplace(rest, cut, ''), whole);
        return { code: mustReplace(code, /^assign\(Hammer, \{.*/ms, EXPORTS), map: null };
      },
    },
  };
}
