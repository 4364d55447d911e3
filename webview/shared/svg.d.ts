/** esbuild inlines art as data URLs. */
declare module '*.svg' {
  const url: string;
  export default url;
}
