import { InteractionResponseType } from "discord-api-types/v10";
import type { Answer, Interaction } from "../model/interaction.ts";
import type { Message } from "../model/message.ts";
import type { Choice } from "../rules/command-body.ts";
import { Modal } from "./modal.ts";

const DEFERRALS = [
  InteractionResponseType.DeferredChannelMessageWithSource,
  InteractionResponseType.DeferredMessageUpdate,
];

/** How the bot answered. */
export class Outcome {
  /** A new message, an update of the message that was pressed, a form, or autocomplete choices. */
  readonly type: Answer["type"];
  /** The number of the first response, as in Discord's API. */
  readonly responseType: number | undefined;
  readonly deferred: boolean;
  /** Until the first response, which the deadline is about. */
  readonly latencyMs: number;
  /** Until the real answer. */
  readonly totalMs: number;
  readonly #answer: Answer;
  readonly #interaction: Interaction;
  readonly #deliver: () => void;

  constructor(interaction: Interaction, answer: Answer, deliver: () => void) {
    this.#answer = answer;
    this.#interaction = interaction;
    this.#deliver = deliver;
    this.type = answer.type;
    this.responseType = interaction.first?.type;
    this.deferred = DEFERRALS.some((type) => type === interaction.first?.type);
    this.totalMs = performance.now() - interaction.startedAt;
    this.latencyMs = interaction.first?.afterMs ?? this.totalMs;
  }

  /** The message as this answer left it. */
  get message(): Message {
    return "message" in this.#answer ? this.#answer.message : this.#isNot("a message");
  }

  get modal(): Modal {
    return "modal" in this.#answer
      ? new Modal(this.#answer.modal, this.#interaction.act.source)
      : this.#isNot("a form");
  }

  get choices(): readonly Choice[] {
    return "choices" in this.#answer ? this.#answer.choices : this.#isNot("choices");
  }

  /** Those sent so far. */
  get followUps(): Message[] {
    return this.#interaction.followUps.map((slot) => slot.message);
  }

  /** Has the gateway deliver the very same interaction again. */
  repeat(): void {
    this.#deliver();
  }

  #isNot(wanted: string): never {
    const got = "message" in this.#answer ? `the message "${this.#answer.message.text}"` : this.type;
    throw new Error(`Expected ${wanted}, but the bot answered with ${got}.`);
  }
}
