// An entry of its own, inline at the end of the page, so that it runs while the app's script is on its way.
// A face made from bytes is ready at once. With `@font-face`, the page is first laid out in another typeface.
for (const holder of document.querySelectorAll<HTMLElement>('[data-face]')) {
  const { face = '', weight } = holder.dataset;
  const binary = atob(face);
  // `Uint8Array.from` would add a tenth to a warm start.
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  document.fonts.add(new FontFace('Rubik', bytes, { weight }));
  holder.remove();
}
