import { byId, morph } from "./dom.ts";
import { drawMessage } from "./message.ts";
import type { View } from "./protocol.ts";
import { formatDay } from "./time.ts";

const scroller = byId("scroller", HTMLElement);
const list = byId("messages", HTMLElement);
const shown = new Map<string, { element: HTMLElement; key: string }>();

/** Brings the list of messages up to date, touching only those that have changed. */
export function showMessages(view: View): void {
  for (const [id, { element }] of shown) {
    if (view.messages.some((message) => message.id === id)) continue;
    element.remove();
    shown.delete(id);
  }
  let previous: HTMLElement | undefined;
  for (const message of view.messages) {
    const key = [message.version, message.thread?.id, view.player, formatDay(view.now)].join();
    const old = shown.get(message.id);
    const element = old?.element ?? drawMessage(message, view);
    if (old && old.key !== key) morph(element, drawMessage(message, view));
    if (!old) {
      if (previous) previous.after(element);
      else list.prepend(element);
      // The list is laid out from the bottom, which is therefore 0.
      scroller.scrollTop = 0;
    }
    shown.set(message.id, { element, key });
    previous = element;
  }
}
