/** Drawn during the build by scripts/diagrams/plugin.ts. */
declare module 'virtual:diagrams' {
  const pictures: Readonly<Record<string, string>>;
  export default pictures;
}
