// The scripts that the page fetches only when it needs them.
import { message } from "../../messages/message.ts";
import { Refusal } from "../../shared/errors.ts";
import { isActivity } from "./address.ts";
import { RETRY_AFTER } from "./backend.ts";

/** A browser never asks again for a script that failed, so the page is reloaded once the server answers. */
export async function orReload<Loaded>(script: Promise<Loaded>): Promise<Loaded> {
  try {
    return await script;
  } catch {
    // Discord never answers a frame that has been reloaded.
    if (isActivity) throw new Refusal(message("activity.unreachable"));
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
      if ((await fetch(location.href).catch(() => undefined))?.ok) location.reload();
    }
  }
}
