const KEYS_OF_BUTTONS = ['Enter', ' ', 'Tab', 'Shift'];

/** Reports any touch, click or key, except those that work autoplay's own controls. */
export function listenForInterruptions(onInterrupt: () => void): void {
  const isOnControl = ({ target }: Event): boolean =>
    target instanceof Element && target.closest('.keeps-autoplay') !== null;
  addEventListener('pointerdown', (event) => isOnControl(event) || onInterrupt(), { capture: true });
  addEventListener(
    'keydown',
    (event) => (isOnControl(event) && KEYS_OF_BUTTONS.includes(event.key)) || onInterrupt(),
    { capture: true },
  );
}
