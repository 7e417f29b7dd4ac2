// Shows an Activity in a frame, and plays Discord's side of the Embedded App SDK's conversation with it.
import { byId, h } from "./dom.ts";
import type { Action, ActivityView, Result } from "./protocol.ts";

const [HANDSHAKE, FRAME, CLOSE] = [0, 1, 2];
const INVALID_COMMAND = 4002;
const SANDBOX = "allow-scripts allow-same-origin allow-forms allow-pointer-lock";
/** As in Discord's app on a phone. */
const DENIED = "camera 'none'; clipboard-read 'none'; clipboard-write 'none'";

const pane = byId("activity", HTMLElement);

const fieldOf = (payload: unknown, name: string): unknown =>
  typeof payload === "object" && payload !== null ? Reflect.get(payload, name) : undefined;

export class ActivityPane {
  readonly #ask: (action: Action) => Promise<Result>;
  #open: (ActivityView & { readonly frame: HTMLIFrameElement }) | undefined;

  constructor(ask: (action: Action) => Promise<Result>) {
    this.#ask = ask;
    // The SDK talks to its parent's opener, if there is one, rather than to its parent.
    window.opener = null;
    addEventListener("message", (event) => this.#receive(event));
    byId("leave", HTMLElement).addEventListener("click", () => this.leave());
    byId("minimise", HTMLElement).addEventListener("click", () => pane.classList.toggle("minimised"));
  }

  /** As in Discord, a second launch in the same place only brings the running frame forward. */
  open(view: ActivityView): void {
    const { path, query } = view;
    pane.classList.remove("minimised");
    if (this.#open && this.#open.query.instance_id === query.instance_id) {
      this.#open.frame.focus();
      return;
    }
    const platform = matchMedia("(pointer: coarse)").matches ? "mobile" : "desktop";
    const search = new URLSearchParams({ ...query, platform, frame_id: crypto.randomUUID() });
    const frame = h("iframe", {
      src: `${path}?${search}`,
      title: "Activity",
      sandbox: SANDBOX,
      allow: DENIED,
    });
    this.#open?.frame.remove();
    this.#open = { ...view, frame };
    pane.append(frame);
    pane.hidden = false;
    frame.focus();
  }

  leave(): void {
    if (!this.#open) return;
    this.#open.frame.remove();
    this.#open = undefined;
    pane.hidden = true;
    void this.#ask({ type: "leaveActivity" });
  }

  async #receive({ source, origin, data }: MessageEvent<unknown>): Promise<void> {
    const activity = this.#open?.frame.contentWindow;
    if (!activity || source !== activity || origin !== location.origin || !Array.isArray(data)) return;
    const [opcode, payload]: unknown[] = data;
    const send = (frame: object) => activity.postMessage([FRAME, frame], origin);

    if (opcode === CLOSE) this.leave();
    if (opcode === HANDSHAKE && fieldOf(payload, "client_id") === this.#open?.applicationId) {
      const config = { api_endpoint: `//${location.host}/api`, environment: "production" };
      send({ cmd: "DISPATCH", evt: "READY", nonce: null, data: { v: 1, config } });
    }
    if (opcode !== FRAME) return;
    const [cmd, nonce] = [fieldOf(payload, "cmd"), fieldOf(payload, "nonce")];
    if (cmd === "OPEN_INVITE_DIALOG") {
      byId("inviting", HTMLDialogElement).showModal();
      return send({ cmd, nonce, evt: null, data: null });
    }
    const { code, error } = cmd === "AUTHORIZE" ? await this.#ask({ type: "authorize" }) : {};
    if (code) send({ cmd, nonce, evt: null, data: { code } });
    else
      send({
        cmd,
        nonce,
        evt: "ERROR",
        data: { code: INVALID_COMMAND, message: error ?? "Invalid command" },
      });
  }
}
