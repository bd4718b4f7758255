/** Made by scripts/messages/plugin.ts. */
declare module 'virtual:catalogues' {
  type Language = import('./languages').Language;
  /** `catalogues` has the address of each part's. English has none. */
  const languages: readonly (Language & {
    readonly catalogues: Readonly<Record<string, string>>;
  })[];
  export default languages;
}
