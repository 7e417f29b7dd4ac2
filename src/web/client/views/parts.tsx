// The small pieces that the screens share.
import { Component, type ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Message } from "../../../messages/message.ts";
import type { Opening } from "../../protocol.ts";
import { closeLayer, siteTitle } from "../address.ts";
import { reasonOf } from "../backend.ts";
import { hasWords, t } from "../words.ts";

export interface Navigation {
  home(): void;
  resume(id: string): void;
  open(opening: Opening): Promise<void>;
}

/** Draws its children again only when `stamp` changes, so that a touch pays for no more than it alters. */
export class Unless extends Component<{ stamp: string; draw(): ComponentChildren }> {
  override shouldComponentUpdate({ stamp }: { stamp: string }): boolean {
    return stamp !== this.props.stamp;
  }

  override render(): ComponentChildren {
    return this.props.draw();
  }
}

/** Strokes on a 24 by 24 square. */
const ICONS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M9 5L4 10l5 5M4 10h10a5.5 5.5 0 010 11h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5.5 5.5 0 000 11h3",
  restart: "M4 4v5h5M4.5 9a8 8 0 11-.3 5",
  pencil: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  eraser: "M8 20l-4.5-4.5L14 5l6.5 6.5L12 20zM9 10l6.5 6.5M8 20h12",
  backspace: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  notes: "M4 4h16v16H4zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1",
  tick: "M5 13l4 4L19 7",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  warning: "M12 4l9 16H3zM12 10v4M12 17v.1",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  play: "M8 5l11 7-11 7z",
  pause: "M9 5v14M15 5v14",
  grid: "M4 4h16v16H4zM4 12h16M12 4v16",
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9v.1",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 100 6 3 3 0 000-6z",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 14h10v7H7z",
  paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1.2-1.5 2.5M12 17v.1",
  chart: "M4 4v16h16M8 9l4 4 3-2 5 5",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  people: "M9 5a3 3 0 100 6 3 3 0 000-6zM3 20a6 6 0 0112 0M16 5a3 3 0 010 6M21 20a6 6 0 00-3-5",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
};

export type IconName = keyof typeof ICONS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);

interface ButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly disabled?: boolean;
  onClick(): void;
}

/** Not `disabled` outright, which would drop the keyboard's focus at the last undo. */
const pressable = ({ disabled, onClick }: ButtonProps) => ({
  "aria-disabled": disabled,
  onClick: disabled ? undefined : onClick,
});

export const IconButton = (props: ButtonProps & { readonly pressed?: boolean }) => (
  <button
    type="button"
    class="icon-button"
    aria-label={props.label}
    title={props.label}
    aria-pressed={props.pressed}
    {...pressable(props)}
  >
    <Icon name={props.icon} />
  </button>
);

export const ToolButton = (props: ButtonProps & { readonly accent?: boolean }) => (
  <button type="button" class={props.accent ? "tool accent" : "tool"} {...pressable(props)}>
    <Icon name={props.icon} />
    <span>{props.label}</span>
  </button>
);

/** It is open for as long as the address names it. */
export function Dialog({ title, children }: { title: string; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Only its backdrop is the dialog itself; the rest is its contents.
    element?.addEventListener("click", ({ target }) => target === element && closeLayer());
    // Closing it gives the focus back to the button that opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onCancel={closeLayer}>
      <div class="sheet">
        <div class="sheet-title">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon="close" label={t("page.close")} onClick={closeLayer} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

/** What there is to say, under a board. */
export const Words = ({ children }: { children: ComponentChildren }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: A long text scrolls, and the keyboard must reach it.
  <div class="words" role="status" tabIndex={0}>
    {children}
  </div>
);

interface ChoicesProps<Choice> {
  readonly choices: readonly Choice[];
  readonly chosen: Choice;
  name(choice: NoInfer<Choice>): string;
  onChoose(choice: NoInfer<Choice>): void;
}

export function Tabs<Choice extends string>({ choices, chosen, name, onChoose }: ChoicesProps<Choice>) {
  return (
    <div class="tabs">
      {choices.map((choice) => (
        <button key={choice} type="button" aria-pressed={choice === chosen} onClick={() => onChoose(choice)}>
          {name(choice)}
        </button>
      ))}
    </div>
  );
}

/** Two taps this close together are a double tap. */
const DOUBLE_TAP = 400;

/**
 * The class for buttons that have just appeared, or changed their meaning with `key`. It makes them deaf to the
 * rest of a double tap, which was meant for what stood there before.
 */
export function useSettling(key: unknown): string {
  const [settled, setSettled] = useState<{ key: unknown }>();
  useEffect(() => {
    setSettled(undefined);
    const timer = setTimeout(() => setSettled({ key }), DOUBLE_TAP);
    return () => clearTimeout(timer);
  }, [key]);
  return settled && settled.key === key ? "" : "settling";
}

/** Runs one request at a time, so that a double tap asks once, and keeps the reason if it fails. */
export function useRequest() {
  const isRunning = useRef(false);
  const [state, setState] = useState<{ busy: boolean; problem?: Message }>({ busy: false });
  async function run(request: () => Promise<unknown>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ busy: true });
    const problem = await request().then(() => undefined, reasonOf);
    isRunning.current = false;
    setState({ busy: false, problem });
  }
  return { ...state, run };
}

export const Alert = ({ reason }: { reason: Message | undefined }) =>
  reason ? (
    <p class="alert" role="alert">
      <Icon name="warning" />
      <span>{t(reason)}</span>
    </p>
  ) : null;

/** The one sentence outside the catalogues, for an Activity that could fetch none and may not reload. */
const NO_WORDS = "The board could not be loaded. Close it, and open it again.";

export function Problem({ reason, children }: { reason: Message; children?: ComponentChildren }) {
  return (
    <main class="notice-screen">
      <h1>{siteTitle}</h1>
      <p role="alert">{hasWords.value ? t(reason) : NO_WORDS}</p>
      {children}
    </main>
  );
}
