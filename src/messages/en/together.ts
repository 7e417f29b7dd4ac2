// A board that several players solve together. Names and times arrive ready to show.
import { type Cell, cellName, type Size, sizeName } from "../../shared/grid.ts";
import type { Lexicon } from "../arguments.ts";
import { amount, list, number } from "./grammar.ts";
import type { OfKind } from "./puzzles.ts";

type Count = { count: number };
type Player = { player: string };
type Players = { players: readonly string[] };
type Proposed = { action: "restart" | "give up" };

export const together = {
  "command.together": ({ kind }: OfKind, { noun }: Lexicon) =>
    `Solve one ${noun(kind)} together with friends`,
  "name.together": ({ kind, size }: OfKind & { size: Size }, { title }: Lexicon) =>
    `${title(kind)} ${sizeName(size)} together`,

  "together.seated": ({ players }: Players) => `At the board: ${list(players)}`,
  "together.nobody": "Nobody is at the board just now.",
  "together.rules": ({ max }: { max: number }) =>
    `Up to ${max} of you fill in one board, and may come and go. No points.`,
  "together.solved": ({ time }: { time: string }) => `Solved together in ${time}`,
  "together.gaveUp": "This one was given up. The board shows its solution.",
  "together.givenUp": "Given up",
  "together.cells": ({ count }: Count) => amount(count, "cell"),
  "together.more": ({ count }: Count) => `and ${number(count)} more`,
  "together.someone": "Someone",
  "together.again": "Again",
  "together.joinNext": "Join the next one",
  "together.left": "You have left the board. Your marks stay, and Join brings you back.",
  "together.opening": "Everyone who joins plays on this board. The link is yours alone, and works for a day.",
  "together.start": "You share this board with the others who join. Start shows it to you.",

  "together.calls": ({ player, cell }: Player & { cell: Cell }) =>
    `${player} says: look at ${cellName(cell)}.`,
  "together.youCall": ({ cell }: { cell: Cell }) => `You are showing the others ${cellName(cell)}.`,
  "together.justMarked": ({ cell }: { cell: Cell }) =>
    `Someone else has marked ${cellName(cell)} since your last press. Press it again to change it.`,
  "together.proposes": ({ player, action }: Player & Proposed) =>
    `${player} wants to ${action === "restart" ? "clear the board and start again" : "give up and see the solution"}.`,
  "together.waiting": ({ action }: Proposed) =>
    `You have asked to ${action}. It needs one more player's yes.`,
  "together.refused": ({ player }: Player) => `${player} wants to play on.`,
  "together.tooLate": "That question has been settled, or has run out.",
  "together.giveUpQuestion": "Give up and see the solution? That ends the game for everyone.",
  "together.needsYes": "Another player must agree.",
  "together.answer": "Answer",
  "together.withdraw": "Never mind",

  "together.players": "Players",
  "together.gestures": "Hold a cell to say “look here”.",
  "together.keys": "L says “look here”.",
  "together.markedBy": ({ contents, player }: Player & { contents: string }) => `${contents} (${player})`,
  "together.leave": "Leave this board",
  "together.begin": "Solve together",
  "together.invite": "Invite",
  "together.inviteFailed":
    "Discord won't let you invite people here. Anyone in this chat can still join the Activity.",

  "together.onePath": "That puzzle is one path, which only one person can draw. Try a race.",
  "together.needsPlayers": "Solving together needs other players. Start in a server or a group chat.",
  "together.wouldBePrivate":
    "Nobody else could see the invitation here, because you don't have the Use External Apps permission. Ask an admin for it, or to add me to the server.",
  "together.full": ({ max }: { max: number }) =>
    `That board is full, with ${max} players. Try again when someone has gone.`,
  "together.notJoined": "You aren't at that board.",
  "together.hasLeft": "You are no longer at this board. Press Join on its invitation to come back.",
  "together.over": "That game is over. Press Again on its invitation for another.",
  "together.gone": "That board is too old to play. Start a new one with a puzzle's together command.",
  "together.tooMany": ({ max }: { max: number }) =>
    `You can start ${amount(max, "shared board")} in 24 hours. You can still join other people's.`,
  "held.seats": ({ max }: { max: number }) =>
    `You have been at ${number(max)} shared boards in 30 days, which is the most that I keep. Please try again another day.`,
};
