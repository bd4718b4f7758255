/** Drawn during the build by scripts/diagrams/plugin.ts. */
declare module 'virtual:diagrams' {
  const pictures: Readonly<Record<import('./charts').ChartId, string>>;
  export default pictures;
}
