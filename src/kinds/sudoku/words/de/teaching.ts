import type { Args, Translation } from "../../../../messages/message.ts";
import { list } from "../../../../messages/translations/de/grammar.ts";
import type { teaching as english } from "../en/teaching.ts";

const LESSONS = {
  "last blank":
    "Zeile, Spalte und Block enthalten jede Ziffer einmal. Ins letzte freie Feld gehört die fehlende.",
  "hidden single":
    "Wähle eine Ziffer, die einem Block oder einer Reihe fehlt. Schließen gleiche Ziffern ringsum alle Felder bis auf eines aus, gehört sie dorthin.",
  "naked single":
    "Wähle ein Feld und streiche alle Ziffern seiner Zeile, seiner Spalte und seines Blocks. Bleibt eine, gehört sie dorthin.",
  pointing:
    "Liegen die Plätze einer Ziffer im Block auf einer Reihe, steht sie sonst nirgends in dieser Reihe. Setz dann die Ziffer, die daraus folgt.",
  claiming:
    "Liegen die Plätze einer Ziffer in einer Reihe im selben Block, steht sie sonst nirgends im Block. Setz dann die Ziffer, die daraus folgt.",
  "naked pair":
    "Zwei Felder mit denselben zwei Kandidaten verbrauchen beide: In ihrer Reihe oder ihrem Block stehen sie sonst nirgends. Setz dann eine Ziffer.",
  "x-wing":
    "Passt eine Ziffer in zwei Zeilen nur in dieselben zwei Spalten, steht sie dort sonst nirgends. Das gilt auch umgekehrt. Setz dann eine Ziffer.",
  "hidden pair":
    "Passen zwei Ziffern nur in dieselben zwei Felder einer Reihe oder eines Blocks, steht dort nichts anderes. Setz dann eine Ziffer.",
  "naked triple":
    "Drei Felder mit zusammen nur drei Kandidaten verbrauchen alle drei: In ihrer Reihe oder ihrem Block stehen sie sonst nirgends. Setz dann eine Ziffer.",
  swordfish:
    "Passt eine Ziffer in drei Zeilen nur in dieselben drei Spalten, steht sie dort sonst nirgends. Das gilt auch umgekehrt. Setz dann eine Ziffer.",
  "hidden triple":
    "Passen drei Ziffern nur in dieselben drei Felder einer Reihe oder eines Blocks, steht dort nichts anderes. Setz dann eine Ziffer.",
  "xy-wing":
    "Ein Feld hat zwei Kandidaten, und jeder erzwingt dieselbe Ziffer in einem anderen Feld. In Feldern, die beide sehen, scheidet sie aus. Setz dann eine Ziffer.",
  "what if":
    "Denk dir eine Ziffer in ein Feld und spiel das durch. Führt das ins Leere, streich sie. Setz dann eine Ziffer.",
};

function frames({ digits, house }: Args<"sudoku.frame">) {
  const [all, any] = [list(digits.map(String)), list(digits.map(String), "oder")];
  const place = { box: "diesem Block", row: "dieser Zeile", column: "dieser Spalte" }[house];
  return {
    "only place": `Jetzt passt die ${all} in ${place} nur hierher.`,
    "only digit": `Jetzt bleibt für dieses Feld nur die ${all}.`,
    "fits only": `In ${place} ist nur hier Platz für ${all}.`,
    "holds only": `In diese Felder passen nur ${all}.`,
    fish: `In diesen Reihen passt die ${all} nur in diese Felder.`,
    "nowhere else": `Also ist in ${place} kein anderes Feld ${any}.`,
    "nothing else": "Also steht in diesen Feldern nichts anderes.",
    "not in those": `Damit hat jede dieser Reihen ihre ${all}, und sonst steht sie dort nirgends.`,
    pivot: `Dieses Feld ist ${any}.`,
    wing: `Ist es ${digits[0]}, ist dieses hier ${digits[1]}.`,
    "sees both": `So oder so: Ein Feld, das beide sieht, ist keine ${all}.`,
    suppose: `Angenommen, hier steht die ${all}.`,
    "no digit": "Jetzt bleibt für dieses Feld aber keine Ziffer.",
    "no place": `Jetzt hat die ${all} in ${place} aber keinen Platz.`,
    conclude: `Also steht hier keine ${all}.`,
  };
}

export const teaching: Translation<typeof english> = {
  "sudoku.lesson": ({ technique }) => LESSONS[technique],
  "sudoku.frame": (frame) => frames(frame)[frame.says],
};
