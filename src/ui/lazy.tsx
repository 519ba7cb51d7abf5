import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { showPlay } from '../app/app.ts';
import { usePage } from './context.ts';

/** A component whose code is fetched when it is first shown, so that it does not delay the first board. */
export function lazy(load: () => Promise<ComponentType>): () => VNode | null {
  const loaded = signal<ComponentType | null>(null);
  return () => {
    const page = usePage();
    useEffect(() => {
      load().then(
        (component) => {
          loaded.value = component;
        },
        (error) => {
          showPlay(page);
          page.notices.refuse('load that part of the app', error);
        },
      );
    }, [page]);
    const Component = loaded.value;
    return Component && <Component />;
  };
}
