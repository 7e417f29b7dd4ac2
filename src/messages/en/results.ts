// What a result says beyond its time and points: the player's place, their own record, and the key to their line.
import type { Level } from "../arguments.ts";
import { number, ordinal } from "./grammar.ts";

/** `isOpen` is whether others can still finish. */
type Field = { players: number; isOpen: boolean };
/** Times come formatted. */
type Usual = { level: Level; usual: string };

const soFar = (isOpen: boolean) => (isOpen ? "so far" : "that day");

export const results = {
  "result.alone": ({ isOpen }: { isOpen: boolean }): string =>
    isOpen ? "First to solve it here! Who can beat you?" : "The only one to solve it here that day",
  "result.leads": ({ players, isOpen }: Field) =>
    `${isOpen ? "In the lead!" : "You won!"} 1st of ${number(players)} ${soFar(isOpen)}`,
  "result.place": ({ rank, players, isOpen }: Field & { rank: number }) =>
    `${ordinal(rank)} of ${number(players)} here ${soFar(isOpen)}`,
  /** For whoever is last. */
  "result.oneOf": ({ players, isOpen }: Field) => `One of ${number(players)} solvers here ${soFar(isOpen)}`,
  "result.mayChange": "Places may change as others finish.",
  "result.noServer": "Open this daily in your server to see where you stand.",
  "result.unnamed": "A member",
  "result.spread": ({ from, to }: { from: string; to: string }) => `Everyone's times, from ${from} to ${to}`,
  "result.spreadKey": "The bars show everyone's times.",

  "result.best": ({ level, previous }: { level: Level; previous: string }) =>
    `Personal best! Your record at ${level} level was ${previous}.`,
  "result.usual": ({ level, usual }: Usual) => `Your usual time at ${level} level is ${usual}.`,
  "result.quicker": ({ level, usual, gap }: Usual & { gap: string }) =>
    `${gap} quicker than your usual ${usual} at ${level} level.`,
  "result.slower": ({ level, usual, gap }: Usual & { gap: string }) =>
    `${gap} over your usual ${usual} at ${level} level.`,
  "result.setDone": ({ solved, time }: { solved: number; time?: string }) =>
    `Today's set is done: ${number(solved)}\u00a0solved${time ? ` in ${time}` : ""}.`,

  "result.key": ({ entries }: { entries: readonly string[] }) => `Start to finish: ${entries.join(", ")}`,
  "key.headway": "progress",
  "key.thought": "thinking",
  "key.mistake": "wrong turn",
  "key.hint": "hint",
};
