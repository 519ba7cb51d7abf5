import type { Entries, ValueStore } from '../../storage/store.ts';

/** What one tab tells the others. */
export type News =
  | { readonly about: 'game'; readonly id: string }
  | { readonly about: 'values'; readonly store: ValueStore; readonly entries: Entries }
  | {
      readonly about: 'slot';
      readonly slot: string;
      readonly from: string | null;
      readonly to: string | null;
    }
  | { readonly about: 'everything' };

/** The tabs that share this one's storage. */
export class OtherTabs {
  readonly #channel = new BroadcastChannel('tileslide');
  readonly #listeners = new Set<(news: News) => void>();

  constructor() {
    this.#channel.onmessage = ({ data }: MessageEvent<News>) => this.hear(data);
  }

  tell(news: News): void {
    this.#channel.postMessage(news);
  }

  hear(news: News): void {
    for (const listener of this.#listeners) listener(news);
  }

  onNews(listener: (news: News) => void): void {
    this.#listeners.add(listener);
  }
}
