import type { ReadResource } from './starter/classImages';

/** The text of each file in src/java, by its path there. They ship as one file, which zips to half the size. */
export type JavaSources = Readonly<Record<string, string>>;

export const readJavaSources = async (read: ReadResource): Promise<JavaSources> =>
  JSON.parse(new TextDecoder().decode(await read('dist/java.json'))) as JavaSources;
