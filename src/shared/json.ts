interface Schema<Value> {
  safeParse(value: unknown): { readonly data?: Value };
}

/** Gives nothing for text that is no JSON, or has another shape. */
export function parseJson<Value>(schema: Schema<Value>, text: string): Value | undefined {
  try {
    return schema.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}
