import { safeParse, type GenericSchema } from 'valibot';

/** Undefined if the text is not JSON of that form. */
export function parseStored<Value>(
  schema: GenericSchema<unknown, Value>,
  text: string | undefined,
  revive?: (key: string, value: unknown) => unknown,
): Value | undefined {
  try {
    const parsed = safeParse(schema, JSON.parse(text?.replace(/^\ufeff/, '') ?? '', revive));
    return parsed.success ? parsed.output : undefined;
  } catch {
    return undefined;
  }
}
