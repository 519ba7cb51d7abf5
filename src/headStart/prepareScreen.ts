// An entry of its own, inline at the end of the page.

/** A face made from bytes is ready at once. With `@font-face`, the page is first laid out in another typeface. */
function addFaces(): void {
  for (const holder of document.querySelectorAll<HTMLElement>('[data-face]')) {
    const { face = '', weight } = holder.dataset;
    const bytes = Uint8Array.from(atob(face), (byte) => byte.charCodeAt(0));
    document.fonts.add(new FontFace('Rubik', bytes, { weight }));
    holder.remove();
  }
}

/** A first layout costs several later ones, so a first visit does one, unseen, while it waits for the network. */
function rehearseLayout(): void {
  const { content } = document.querySelector('template#screen') as HTMLTemplateElement;
  const screen = document.body.appendChild(document.importNode(content.firstElementChild as Element, true));
  // The words are not here yet, and it is text that sets the typeface up.
  for (const label of screen.querySelectorAll('dt, span, p')) label.append('0');
  screen.getBoundingClientRect();
  screen.remove();
}

addFaces();
if (!navigator.serviceWorker?.controller) rehearseLayout();
