import type { reading as english } from "../../en/reading.ts";
import type { Translation } from "../../message.ts";
import { counted } from "./grammar.ts";

export const reading: Translation<typeof english> = {
  "field.code": "Code",
  "field.marks": "Deine eigenen Einträge",
  "fieldHelp.code": "Das ganze Rätsel, in jeder Form, die der Befehl „solve“ versteht.",
  "fieldHelp.marks": ({ moves }) => `Dein Spielstand, falls du angefangen hast. Auch Züge gehen: ${moves}`,
  "reading.formTitle": ({ kind }, { noun }) => `${noun(kind)} korrigieren`,
  "reading.typingKept": ({ problem }) =>
    `${problem} Dein Text bleibt erhalten: Drück „Korrigieren“, um ihn zu korrigieren.`,
  "reading.check": ({ from }) =>
    `Das habe ich erkannt. Vergleiche es mit ${{ picture: "dem Bild", message: "der Nachricht", code: "dem Code" }[from]}, denn schon eine falsche Vorgabe kann zu einer falschen Lösung führen.`,
  "reading.corrected": "Das ist das Rätsel mit deinen Korrekturen.",
  "reading.moreDoubts": ({ count }) =>
    `❓ Bei ${counted(count, "einer weiteren Stelle", "weiteren Stellen")} bin ich unsicher (oben hervorgehoben).`,
  "reading.sound": ({ isUnique }) => (isUnique ? "Es hat genau eine Lösung." : "Es gibt einen Weg zum Ziel."),
  "reading.multiple": "⚠️ Es hat mehrere Lösungen, vielleicht fehlt also eine Vorgabe.",
  "reading.unsettled": "⚠️ Es lässt zu viel offen, um es zu lösen. Vielleicht fehlt eine Vorgabe.",
  "reading.none": ({ reason }) => `So hat es keine Lösung. ${reason}`,
  "reading.guarded": "🙈 Das sieht nach einem Rätsel aus, das noch gespielt wird.",
  "reading.hint": "Tipp",
  "reading.play": "Spielen",
  "reading.solve": "Lösung",
  "reading.correct": "Korrigieren",
  "reading.back": "Zum erkannten Rätsel",
  "reading.draw": "In mein Bild zeichnen",
  "reading.drawnAlt": "Dein Bild mit eingezeichneter Lösung.",
  "reading.alternative": "Übernehmen",
  "reading.codeOrPicture": "Gib das Rätsel als Code oder als Bild an: Füll eine der beiden Optionen aus.",
  "reading.notBoth": "Gib entweder einen Code oder ein Bild an, nicht beides.",
  "reading.nothing":
    "In dieser Nachricht habe ich kein Rätsel gefunden. Ich erkenne Rätsel als Bild, als Code oder Zeile für Zeile. Was an einem Code nicht stimmt, sagt dir der Befehl „solve“ des jeweiligen Rätsels.",
  "reading.noHint": "Von dort aus finde ich keinen Tipp.",
  "picture.notOnDiscord":
    "Dieses Bild liegt auf einer anderen Website, und ich lade nur von Discord. Speichere es und häng es hier an.",
  "picture.expired":
    "Discords Link zu diesem Bild ist abgelaufen, oder das Bild wurde gelöscht, und ich behalte keine Kopie. Bitte sende es noch einmal.",
  "picture.notFetched": "Ich konnte das Bild nicht von Discord laden. Bitte versuch es noch einmal.",
  "picture.tooSlow":
    "Die Erkennung hat zu lange gedauert. Schneide das Bild auf das Rätsel zu und versuch es noch einmal.",
};
