/** For buttons that vanish or change their meaning when pressed: Enter must not press them again. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>('.field')?.focus({ preventScroll: true });
}
