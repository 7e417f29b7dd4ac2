import type { reading as english } from "../../en/reading.ts";
import type { Translation } from "../../message.ts";
import { counted, KINDS } from "./grammar.ts";

const POSITION_HELP = "Als x,y, gezählt ab 0,0 links oben.";

export const reading: Translation<typeof english> = {
  "field.grid": "Vorgegebene Felder",
  "field.signs": "Zeichen",
  "field.columns": "Spaltenzahlen",
  "field.rows": "Zeilenzahlen",
  "field.pieces": "Vorgegebene Gleisstücke",
  "field.code": "Code",
  "field.from": "Start",
  "field.to": "Ziel",
  "field.walls": "Falsche Wände",
  "field.marks": "Deine eigenen Einträge",
  "reading.fieldHelp": ({ field, kind, moves }) =>
    ({
      grid: `Nur die Vorgaben: ${kind === "tango" ? "S für Sonne, M für Mond und ein Punkt" : "0, 1 und _"} für ein freies Feld.`,
      signs: "a1=b1, wenn zwei Felder gleich sind, und a1xa2, wenn sie verschieden sind.",
      columns: "Von links.",
      rows: "Von oben.",
      pieces: "Jedes Feld mit den zwei Seiten, die es verbindet, etwa a4 EW. Auch beide Streckenenden.",
      code: "Das ganze Rätsel, in jeder Form, die der Befehl solve versteht.",
      from: POSITION_HELP,
      to: POSITION_HELP,
      walls: "Jede wird gesetzt oder entfernt. Nenne Feld und Seite: 3,0 rechts; 2,5 unten",
      marks: `Dein Stand, falls du schon angefangen hast. Auch Züge gehen: ${moves}`,
    })[field],
  "reading.formTitle": ({ kind }) => `${KINDS[kind].noun} korrigieren`,
  "reading.notAWall": ({ text }) =>
    `„${text}“ ist keine Wand zwischen zwei Feldern. Gib ein Feld als x,y an und dann oben, unten, links oder rechts, etwa 3,0 rechts.`,
  "reading.typingKept": ({ problem }) =>
    `${problem} Dein Text bleibt erhalten: Drück „Korrigieren“, um ihn zu verbessern.`,
  "reading.check": ({ from }) =>
    `Das habe ich gelesen. Vergleiche es mit ${{ picture: "dem Bild", message: "der Nachricht", code: "dem Code" }[from]}, denn schon eine falsche Vorgabe kann zu einer falschen Lösung führen.`,
  "reading.corrected": "Das ist das Rätsel mit deinen Korrekturen.",
  "reading.moreDoubts": ({ count }) =>
    `❓ Bei ${counted(count, "einer weiteren Stelle", "weiteren Stellen")} bin ich unsicher, oben hervorgehoben.`,
  "reading.sound": ({ isUnique }) => (isUnique ? "Es hat genau eine Lösung." : "Es gibt einen Weg zum Ziel."),
  "reading.multiple": "⚠️ Es hat mehrere Lösungen, vielleicht fehlt also eine Vorgabe.",
  "reading.unsettled":
    "⚠️ Es lässt zu viel offen, als dass ich es klären könnte. Vielleicht fehlt eine Vorgabe.",
  "reading.none": ({ reason }) => `So hat es keine Lösung. ${reason}`,
  "reading.guarded": "🙈 Das sieht nach einem Rätsel aus, das noch gespielt wird.",
  "reading.hint": "Tipp",
  "reading.play": "Spielen",
  "reading.solve": "Lösung",
  "reading.correct": "Korrigieren",
  "reading.back": "Zum gelesenen Rätsel",
  "reading.draw": "In mein Bild zeichnen",
  "reading.drawnAlt": "Dein Bild mit eingezeichneter Lösung.",
  "reading.alternative": "So lesen",
  "reading.codeOrPicture": "Gib das Rätsel als Code oder als Bild an: Füll eine der beiden Optionen aus.",
  "reading.notBoth": "Gib entweder einen Code oder ein Bild an, nicht beides.",
  "reading.nothing":
    "In dieser Nachricht habe ich kein Rätsel gefunden. Ich kann ein Bild, einen Code oder die Zeilen eines Rätsels lesen. Was an einem Code nicht stimmt, sagt dir der Befehl solve der jeweiligen Rätselart.",
  "reading.noHint": "Von dort aus finde ich keinen Tipp.",
  "picture.notOnDiscord":
    "Dieses Bild liegt auf einer anderen Website, und ich lade nur von Discord. Speichere es und häng es hier an.",
  "picture.expired":
    "Discords Link zu diesem Bild ist abgelaufen, oder das Bild wurde gelöscht, und ich behalte keine Kopie. Bitte sende es noch einmal.",
  "picture.notFetched": "Ich konnte das Bild nicht von Discord laden. Bitte versuch es noch einmal.",
  "picture.tooSlow":
    "Das Lesen hat zu lange gedauert. Schneide das Bild auf das Rätsel zu und versuch es noch einmal.",
};
