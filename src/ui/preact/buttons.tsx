import type { IconNode } from 'lucide';
import type { VNode } from 'preact';
import { Icon } from './Icon.tsx';

interface Props {
  readonly icon: IconNode;
  readonly label: string;
  /** Shown as unavailable but still focusable, so that focus is never dropped. */
  readonly isOff?: boolean;
  readonly class?: string;
  onClick(): unknown;
}

/** An icon alone, with its label for screen readers and as a tooltip. */
export function IconButton({ icon, label, isOff, class: extra = '', onClick }: Props): VNode {
  return (
    <button
      type="button"
      class={`icon-button ${extra}`}
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      onClick={isOff ? undefined : onClick}
    >
      <Icon icon={icon} />
    </button>
  );
}

/** An icon with its label in sight. */
export function LabelledButton({ icon, label, isOff, class: kind = 'button', onClick }: Props): VNode {
  return (
    <button type="button" class={kind} aria-disabled={isOff} onClick={isOff ? undefined : onClick}>
      <Icon icon={icon} />
      <span>{label}</span>
    </button>
  );
}

/** Words alone. */
export function TextButton({
  label,
  isPrimary,
  isOff,
  onClick,
}: Omit<Props, 'icon'> & { readonly isPrimary?: boolean }): VNode {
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
