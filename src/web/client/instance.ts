// What an Activity adds to the page. `activity.ts` fills these in, and anywhere else they stay empty.
import { signal } from "@preact/signals";
import type { Launch } from "../protocol.ts";

/** The shared board that others in this Activity are at. */
export const offer = signal<Launch["offer"]>(undefined);

/** Opens Discord's own dialog for inviting people to this Activity. */
export const invite = signal<(() => Promise<unknown>) | undefined>(undefined);
