import type { Args, Translation } from "../../../../messages/message.ts";
import { counted, lineName, named, plural } from "../../../../messages/translations/de/grammar.ts";
import { cellName } from "../../../../shared/grid.ts";
import type * as english from "../en/hints.ts";
import { asSentence, butThen, onCells } from "./boards.ts";

const MAX_NAMED_FIRST = 3;

function areWrong({ kind, cells }: Args<"tracks.notForced">): string {
  const [one, several] = {
    track: ["Dein Gleis", "Deine Gleise"] as const,
    empty: ["Dein Kreuz", "Deine Kreuze"] as const,
    rails: [undefined, "Deine Schienen"] as const,
    marks: [undefined, "Deine Einträge"] as const,
  }[kind];
  return one && cells.length === 1
    ? `${one} ${onCells(cells)} ist falsch`
    : `${several} ${onCells(cells)} sind falsch`;
}

const SOUGHT_IN_A_LINE: Readonly<Record<Args<"tracks.nudgeLine">["sought"], string>> = {
  "full line": "Vergleiche ihre Randzahl mit den Gleisstücken, die sie schon hat.",
  "fill line": "Vergleiche ihre Randzahl mit den Feldern, auf denen noch ein Gleis liegen kann.",
  "straight on": "Wo kann ihr letztes Gleisstück liegen, wenn die Strecke sie nirgends gerade queren kann?",
  "last piece": "Wo bräuchte ihr letztes Gleisstück ein zweites neben sich?",
  "last gap":
    "Zähl, wie viele Felder noch leer bleiben dürfen. Welches würde, wenn es leer bliebe, das nächste zur Sackgasse machen?",
};

const SOUGHT_IN_A_BLOCK: Readonly<Record<Args<"tracks.nudgeBlock">["sought"], string>> = {
  "follow rails": "eine Schiene, die in ein freies Feld zeigt",
  "only way": "ein offenes Ende, dem nur ein Weg bleibt",
  "two sides": "ein Gleisstück, das nur an zwei Nachbarn anschließen kann",
  "dead end": "ein Feld, in das die Strecke hinein-, aus dem sie aber nicht herauskäme",
  "no loop": "zwei offene Enden, die verbunden eine Schleife ergäben",
  "no early finish": "eine Verbindung, die zu früh von A nach B führen würde",
  "cut off": "Felder, die kein offenes Ende erreichen kann",
  parity: "den einzigen Ausgang eines geschlossenen Bereichs und zähl die offenen Enden darin",
  "what if":
    "ein Feld mit wenigen Möglichkeiten. Probier eine aus und prüfe, ob sie bald eine Regel verletzt",
  guess: "ein Feld mit wenigen Möglichkeiten. Keine kurze Überlegung klärt es, also probier eine aus",
  junction: "Gleise, die sich auf mehrere Arten verbinden lassen",
  mistake: "einen Eintrag von dir, der nicht stimmen kann",
};

export const hints: Translation<typeof english.hints> = {
  "tracks.nudgeLine": ({ line, sought }) => `Sieh dir ${lineName(line)} an. ${SOUGHT_IN_A_LINE[sought]}`,
  "tracks.nudgeBlock": ({ from, to, sought }) =>
    `Such im Bereich von ${cellName(from)} bis ${cellName(to)} ${SOUGHT_IN_A_BLOCK[sought]}.`,
  "tracks.markFirst": ({ cells }) =>
    cells.length > MAX_NAMED_FIRST
      ? "Markiere jedes Feld, in das eine Schiene führt."
      : `Markiere ${named(cells)}, denn dorthin ${plural(cells.length, "führt eine Schiene", "führen Schienen")}.`,
  "tracks.mark": ({ cells, isTrack }) => `Markiere ${named(cells)} als ${isTrack ? "Gleis" : "leer"}.`,
  "tracks.junction": ({ piece }) =>
    `Deine Gleise lassen sich auf mehrere Arten verbinden. Bei einer, die aufgeht, liegt ${piece.glyph} auf ${cellName(piece.cell)}. Zieh durch das Feld, oder tippe darauf, bis es wieder Gleis ist, und drück „Verbinden“.`,
  "tracks.wrongMarks": (wrong) =>
    `${areWrong(wrong)}${wrong.others > 0 ? ` (ebenso ${counted(wrong.others, "ein weiterer Eintrag", "weitere Einträge")})` : ""}.`,
  "tracks.fatalMark": ({ cell }) =>
    `Zusammen mit deinen anderen Einträgen macht der auf ${cellName(cell)} es unmöglich, die Strecke fertigzubauen.`,
  "tracks.leadsTo": ({ steps, contradiction }) =>
    steps.length > 0 ? `Der Grund: ${steps.join(" ")} ${butThen(contradiction)}` : asSentence(contradiction),
  "tracks.notForced": (wrong) =>
    `${areWrong(wrong)}: Dafür gab es keinen zwingenden Grund. Geh zurück zum letzten richtigen Spielstand.`,
  "tracks.backThere": ({ step }) => `Dort kommst du so weiter: ${step}`,
};
