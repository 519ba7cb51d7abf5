/** Runs in the page. What is off the screen, too small to press or to read, or spilling out of its box. */
export function faultsOfLayout() {
  const BOXES =
    'button, .board, .scores, .card, .notice, .messages, .ending, .top-bar, .sheet-content, .panel';
  const SCROLLERS = '.sheet-content, .panel, .notice-words, .ending, .messages';
  const faults = [];
  const root = document.querySelector('dialog') ?? document.body;
  const isShown = (element) => !element.closest('.unseen, .score-name, option') && element.checkVisibility();
  const sticksOut = (inner, outer, isAcrossOnly) =>
    inner.left < outer.left - 1 ||
    inner.right > outer.right + 1 ||
    (!isAcrossOnly && (inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1));

  for (const element of [...root.querySelectorAll(BOXES)].filter(isShown)) {
    const box = element.getBoundingClientRect();
    const name = element.ariaLabel ?? element.textContent;
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    if (sticksOut(box, screen, !element.closest('.actions') && element.parentElement.closest(SCROLLERS)))
      faults.push(`${name} is off`);
    // Seven days share the width of the screen.
    const leastWidth = element.closest('.days') ? Math.min(44, innerWidth / 7 - 1) : 44;
    if (element.matches('button') && (element.offsetWidth < leastWidth || element.offsetHeight < 44))
      faults.push(`${name} is small`);
    if (!element.matches('.board') && element.scrollWidth > element.clientWidth + 1)
      faults.push(`${name} spills`);
    const isSliced = element.matches('.ending, .messages') && element.scrollHeight > element.clientHeight + 1;
    if (isSliced && innerHeight > 440 && !document.querySelector('.notice')) faults.push(`${name} is sliced`);
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const holder = text.parentElement;
    const box = holder.closest(BOXES);
    if (!text.data.trim() || !box?.checkVisibility() || holder.closest('.board, svg') || !isShown(holder))
      continue;
    const range = new Range();
    range.selectNode(text);
    const { fontSize } = getComputedStyle(holder);
    // A line's box is taller than its letters.
    const { x, y, width, height } = range.getBoundingClientRect();
    const slack = 0.3 * Number.parseFloat(fontSize);
    const letters = new DOMRect(x, y + slack, width, height - 2 * slack);
    if (sticksOut(letters, box.getBoundingClientRect(), box.matches(SCROLLERS)))
      faults.push(`“${text.data}” is clipped`);
    // With text of twice the size, a word may be wider than the screen.
    const mayBreak = Number.parseFloat(fontSize) < 22 && range.getClientRects().length > 1;
    // Measuring a word is slow, and only the licences run longer than this.
    const words = mayBreak
      ? text.data.slice(0, 2000).matchAll(/[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Arab}\d]+/gu)
      : [];
    for (const { 0: word, index } of words) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (
        range.getBoundingClientRect().height > 1.9 * Number.parseFloat(fontSize) &&
        range.getClientRects().length > 1
      )
        faults.push(`“${word}” is broken`);
    }
    if (Number.parseFloat(fontSize) < 9.9) faults.push(`“${text.data}” is tiny`);
  }
  return faults;
}
