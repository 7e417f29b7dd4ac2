import type { Translation } from "../../../../messages/message.ts";
import type { teaching as english } from "../en/teaching.ts";

const LESSONS = {
  "two exits":
    "Der Weg führt in jedes Feld hinein und wieder hinaus. Ein Feld mit nur zwei Ausgängen braucht beide.",
  "no loop":
    "Der Weg schließt sich nie. Schließe den Schritt aus, der eine Schleife ergäbe, und sieh, was bleibt.",
  "number order":
    "Der Weg besucht die Zahlen der Reihe nach. Schließe den Schritt aus, der eine auslässt, und sieh, was bleibt.",
  "no early finish":
    "Der Weg darf die letzte Zahl nicht erreichen, solange Felder leer sind. Schließe diesen Schritt aus und sieh, was bleibt.",
  "dead end":
    "Jedes Feld braucht Ein- und Ausgang. Schließe den Schritt aus, der einem Nachbarn nur einen ließe.",
  "cut off": "Schließe den Schritt aus, der Felder abschneidet oder eine Zahl von der nächsten trennt.",
  bottleneck: "Sind Felder oder die nächste Zahl nur durch eine Lücke erreichbar, führt der Weg hindurch.",
  crossing:
    "Ein Wegstück von Rand zu Rand teilt das Spielfeld. Schließe den Schritt aus, nach dem zwei aufeinanderfolgende Zahlen getrennt lägen.",
  "what if": "Spiel einen Schritt im Kopf durch. Verletzt er eine Regel, nimm einen anderen Weg.",
};

const FRAMES = {
  "only way": "Bis hierher geht es nur auf einem Weg weiter.",
  "two exits": "Dieses Feld braucht alle seine Ausgänge.",
  "all forced": "Jedes dieser Felder braucht alle seine Ausgänge.",
  "no loop": "Ein Schritt von hier ergäbe eine Schleife. So bleibt keine Wahl.",
  "number order": "Ein Schritt von hier würde die Zahlenfolge verletzen. So bleibt keine Wahl.",
  "no early finish": "Ein Schritt von hier würde den Weg zu früh beenden. So bleibt keine Wahl.",
  suppose: "Angenommen, diese beiden sind verbunden.",
  "suppose not": "Angenommen, diese beiden sind nicht verbunden.",
  stranded: "Dann ist dieses Feld eine Sackgasse.",
  sealed: "Dann kommt der Weg zwischen zwei Zahlen hier nicht mehr durch.",
  conclude: "Also sind diese beiden verbunden.",
  "conclude not": "Also sind diese beiden nicht verbunden.",
  guess: "Nichts ist erzwungen. Verbinde probeweise diese beiden.",
  "go on": "Zeichne also durch diese Felder weiter.",
  "wrong turn": "Hier biegt dein Weg falsch ab. Der Grund:",
};

export const teaching: Translation<typeof english> = {
  "zip.lesson": ({ technique }) => LESSONS[technique],
  "zip.frame": ({ says }) => FRAMES[says],
};
