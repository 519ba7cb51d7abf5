import type { VNode } from 'preact';

interface Props {
  readonly label: string;
  readonly isPrimary?: boolean;
  /** Shown as unavailable but still focusable, so that focus is never dropped. */
  readonly isOff?: boolean;
  onClick(): unknown;
}

export function TextButton({ label, isPrimary, isOff, onClick }: Props): VNode {
  return (
    <button
      type="button"
      class={isPrimary ? 'pill primary' : 'pill'}
      aria-disabled={isOff}
      onClick={isOff ? undefined : onClick}
    >
      {label}
    </button>
  );
}
