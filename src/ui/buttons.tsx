import type { LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';

interface Props {
  readonly icon: LucideIcon;
  readonly label: string;
  /** Shown as unavailable but still focusable, so that focus is never dropped. */
  readonly isOff?: boolean;
  readonly class?: string;
  onClick(): unknown;
}

/** An icon alone, with its label for screen readers and as a tooltip. */
export function IconButton({ icon: Icon, label, isOff, class: extra = '', onClick }: Props): VNode {
  return (
    <button
      type="button"
      class={`icon-button ${extra}`}
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      onClick={isOff ? undefined : onClick}
    >
      <Icon />
    </button>
  );
}

/** An icon with its label in sight. */
export function LabelledButton({ icon: Icon, label, isOff, class: kind = 'button', onClick }: Props): VNode {
  return (
    <button type="button" class={kind} aria-disabled={isOff} onClick={isOff ? undefined : onClick}>
      <Icon />
      <span>{label}</span>
    </button>
  );
}
