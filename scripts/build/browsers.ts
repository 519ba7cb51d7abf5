/** The oldest browsers that the app is built for. */
export const OLDEST_BROWSERS = ['safari16.4', 'ios16.4', 'chrome108', 'firefox114'];

/**
 * Gives older browsers a sentence. It is never compiled, so that its syntax stays theirs. Each feature came
 * with one of the oldest versions: Safari's, Chrome's, and Firefox's (as did its module workers).
 * The app's script does not run once it has been moved to another document.
 */
export const GATE = `
if (!(window.DecompressionStream && CSS.supports('height', '1dvh') && CSS.supports('-webkit-text-security', 'none'))) {
  window.isTooOld = true;
  document.implementation.createHTMLDocument('').adoptNode(document.querySelector('script[type=module]'));
  document.addEventListener('DOMContentLoaded', function () {
    document.getElementById('too-old').removeAttribute('hidden');
  });
}`.replace(/\n */g, '');
