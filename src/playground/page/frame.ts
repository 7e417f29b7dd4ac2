import { byId, h, morphChildren } from "./dom.ts";
import { botAvatar, playerAvatar } from "./message.ts";
import type { ChannelView, View } from "./protocol.ts";
import { formatDay } from "./time.ts";

const SIGNS = { text: "#", thread: "↳", dm: "@" };

/** The newest message that each player has seen in each channel. */
const seen = new Map<string, string | undefined>();

/** Draws all that surrounds the messages: the players, the date and the channels. */
export function showFrame(view: View): void {
  const here = view.channels.find(({ id }) => id === view.channel);
  seen.set(view.player + view.channel, here?.newestMessage);
  const isUnread = ({ id, newestMessage }: ChannelView) =>
    newestMessage !== undefined && newestMessage !== seen.get(view.player + id);

  const players = view.players.map(({ id, name, admin }) =>
    h(
      "button",
      {
        type: "button",
        "data-player": id,
        "aria-pressed": String(id === view.player),
        title: `Play as ${name}`,
      },
      playerAvatar(id, view),
      h("span", { class: "who" }, name),
      admin && h("small", {}, "admin"),
    ),
  );
  const link = (channel: ChannelView) =>
    h(
      "button",
      {
        type: "button",
        class: isUnread(channel) ? `${channel.kind} unread` : channel.kind,
        "data-channel": channel.id,
        "aria-current": String(channel === here),
      },
      channel.kind === "dm" ? botAvatar() : h("span", { class: "sign" }, SIGNS[channel.kind]),
      h("span", {}, channel.name),
    );
  morphChildren(byId("players", HTMLElement), players);
  morphChildren(byId("channels", HTMLElement), [
    h("h2", {}, "Text channels"),
    ...view.channels.filter(({ kind }) => kind !== "dm").map(link),
    h("h2", {}, "Direct messages"),
    ...view.channels.filter(({ kind }) => kind === "dm").map(link),
  ]);
  byId("menu", HTMLElement).classList.toggle("unread", view.channels.some(isUnread));
  byId("server", HTMLElement).textContent = view.server;
  byId("today", HTMLElement).textContent = formatDay(view.now);
  if (here)
    byId("title", HTMLElement).replaceChildren(h("span", { class: "sign" }, SIGNS[here.kind]), here.name);
}

let hideNotice: number | undefined;

export function showNotice(text: string): void {
  const notice = byId("notice", HTMLElement);
  notice.textContent = text;
  clearTimeout(hideNotice);
  hideNotice = setTimeout(() => notice.replaceChildren(), 8000);
}
