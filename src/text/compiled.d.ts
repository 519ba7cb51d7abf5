// scripts/build/catalogues.ts compiles these from the files in catalogues/.
declare module 'virtual:english/*' {
  const messages: import('@lingui/core').Messages;
  export default messages;
}

declare module 'virtual:languages' {
  export interface Language {
    readonly tag: string;
    /** In its own words. */
    readonly name: string;
    readonly direction: 'ltr' | 'rtl';
    readonly hasTypeface: boolean;
    /** English comes with the code. */
    load?(): Promise<{ readonly default: import('@lingui/core').Messages }>;
  }
  const languages: readonly Language[];
  export default languages;
}
