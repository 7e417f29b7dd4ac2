/** A key's name in lower case. In another alphabet, a letter is known by the Latin one that shares its key. */
export const keyOf = ({ key, code }: KeyboardEvent): string =>
  (/^(?!\p{sc=Latin})\p{L}$/u.test(key) ? code.replace("Key", "") : key).toLowerCase();
