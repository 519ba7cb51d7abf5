// Makes a component follow the signals that it reads.
import '@preact/signals';
import { type ComponentType, createContext, render } from 'preact';
import { useContext } from 'preact/hooks';
import type { Page } from '../page.ts';

const PageContext = createContext<Page | null>(null);

export function usePage(): Page {
  return useContext(PageContext) as Page;
}

/** Shows a component in `host`, and returns a function that takes it away. */
export function mount(Component: ComponentType, host: HTMLElement, page: Page): () => void {
  render(
    <PageContext.Provider value={page}>
      <Component />
    </PageContext.Provider>,
    host,
  );
  return () => render(null, host);
}
