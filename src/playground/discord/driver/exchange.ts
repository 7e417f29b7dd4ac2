import { InteractionResponseType } from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import type { Commands } from "../model/commands.ts";
import { type Act, type Answer, DEADLINE_MS, Interaction } from "../model/interaction.ts";
import type { Message } from "../model/message.ts";
import type { World } from "../model/world.ts";
import type { Journal } from "../server/journal.ts";
import { contextJson } from "./context.ts";
import { NoAnswer } from "./errors.ts";
import { Outcome } from "./outcome.ts";

/** Carries what players do to the bot, and waits for its answers. */
export class Exchange {
  /** By token. Under heavy load the oldest expire early, which keeps the memory bounded. */
  readonly interactions = new LRUCache<string, Interaction>({ max: 5000 });
  readonly world: World;
  readonly commands: Commands;
  readonly #journal: Journal;
  readonly #patienceMs: number;
  readonly #abandoners = new Set<() => void>();

  constructor(world: World, commands: Commands, journal: Journal, patienceMs: number) {
    this.world = world;
    this.commands = commands;
    this.#journal = journal;
    this.#patienceMs = patienceMs;
  }

  async send(act: Act, data: object, message?: Message): Promise<Outcome> {
    const interaction = new Interaction(this.world, act);
    const { id, token } = interaction;
    const payload = {
      id,
      token,
      type: act.type,
      data,
      message,
      ...contextJson(this.world.bot, act.user, act.channel),
    };
    const deliver = () => void this.world.emit("dispatch", "INTERACTION_CREATE", payload, act.channel.guild);
    this.interactions.set(token, interaction);
    deliver();
    return new Outcome(interaction, await this.#answerTo(interaction), deliver);
  }

  close(): void {
    for (const abandon of this.#abandoners) abandon();
  }

  async #answerTo(interaction: Interaction): Promise<Answer> {
    let timer: NodeJS.Timeout | undefined;
    let abandon = () => {};
    try {
      return await new Promise<Answer>((resolve, reject) => {
        const { command, source } = interaction.act;
        const fail = (what: string) => {
          const message = `The bot ${what} (${command ? `/${command}` : "a button, select or form"}).`;
          this.#journal.refusal({ route: "deadline", status: 0, code: 0, message });
          reject(new NoAnswer(message));
        };
        const afterPatience = () => {
          // Acknowledging a press and changing nothing is a whole answer.
          const isComplete = interaction.first?.type === InteractionResponseType.DeferredMessageUpdate;
          if (isComplete && source) resolve({ type: "update", message: source.message });
          else fail("deferred and never answered");
        };
        timer = setTimeout(() => {
          if (interaction.first) timer = setTimeout(afterPatience, this.#patienceMs - DEADLINE_MS);
          else fail("did not respond within 3 seconds");
        }, DEADLINE_MS);
        interaction.onAnswer = resolve;
        abandon = () => reject(new NoAnswer("The local Discord was closed."));
        this.#abandoners.add(abandon);
      });
    } finally {
      clearTimeout(timer);
      this.#abandoners.delete(abandon);
      // The token lives on, and must not keep this answer's files alive.
      interaction.onAnswer = undefined;
    }
  }
}
