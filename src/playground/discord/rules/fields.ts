import { z } from "zod";

export const snowflake = z.string().regex(/^\d{17,20}$/, "Value is not a snowflake");

/** Discord trims text first, so spaces alone count as empty. */
export const text = (max: number) => z.string().trim().min(1).max(max);

export function allDifferent(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
