import { build } from 'esbuild';

/**
 * A Vitest plugin that joins each of these test files with the source that it imports. Vitest reads every imported
 * name through a getter, which doubles the time of an inner loop.
 */
export const bundledTests = (...names) => ({
  name: 'bundled tests',
  async load(id) {
    if (!names.some((name) => id.endsWith(`/${name}`))) return undefined;
    const { outputFiles } = await build({
      entryPoints: [id],
      outfile: `${id}.js`,
      write: false,
      bundle: true,
      packages: 'external',
      platform: 'node',
      format: 'esm',
      sourcemap: 'external',
    });
    const textOf = (ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text;
    return { code: textOf('.js'), map: textOf('.map') };
  },
});
