import type { Args, Translation } from "../../../../messages/message.ts";
import { LINES } from "../../../../messages/translations/de/grammar.ts";
import type { teaching as english } from "../en/teaching.ts";

const LESSONS = {
  "only way": "Ein offenes Ende muss weiterführen. Kann nur ein Nachbar es aufnehmen, ist dieses Feld Gleis.",
  "two sides": "Jedes Gleisstück verbindet zwei Nachbarn. Kommen nur zwei infrage, sind beide Gleis.",
  "full line": "Eine Zahl nennt die Gleisfelder ihrer Reihe. Sind alle da, ist der Rest leer.",
  "fill line":
    "Eine Zahl nennt die Gleisfelder ihrer Reihe. Braucht sie alle freien Felder, sind alle Gleis.",
  "dead end":
    "Was in ein Feld führt, muss auch wieder hinaus. Ein Feld mit weniger als zwei offenen Seiten ist leer.",
  "no loop":
    "Die Strecke hat keine Schleifen: Die Enden eines Stücks dürfen sich nicht treffen. Wohin müssen sie stattdessen?",
  "no early finish":
    "A darf B nicht erreichen, solange Gleise übrig sind. Wohin müssen die beiden Enden stattdessen?",
  "straight on":
    "Das letzte Stück einer Reihe quert sie oder schließt in ihr an. Kann es nicht queren, folgt es dem offenen Ende dort.",
  "last piece":
    "Fehlt einer Reihe nur ein Stück, ist jedes Feld leer, das ein zweites in dieser Reihe bräuchte.",
  "last gap":
    "Darf in einer Reihe nur ein Feld leer bleiben, dann keines, dessen Nachbar dadurch zur Sackgasse würde.",
  "cut off": "Es gibt nur eine Strecke. Felder, die kein offenes Ende erreicht, sind leer.",
  parity:
    "Offene Enden verbinden sich paarweise. Hat ein Bereich nur einen Ausgang, führt die Strecke bei ungerader Anzahl hindurch, sonst nicht.",
  "what if":
    "Denk dir ein Feld als Gleis oder als leer und spiel das durch. Verletzt es eine Regel, gilt das Gegenteil.",
};

function frames({ direction, count }: Args<"tracks.frame">) {
  const line = LINES[direction];
  return {
    "follow rails": "Hierher führt eine Schiene, also ist hier Gleis.",
    "only way": "Dieses offene Ende hat nur einen Weg.",
    "two sides": "Dieses Stück hat nur zwei mögliche Nachbarn.",
    "full line": `Diese ${line} hat alle Gleise, der Rest ist leer.`,
    "full lines": "Diese Reihen haben alle Gleise, der Rest ist leer.",
    "fill line": `Diese ${line} braucht jedes freie Feld.`,
    "dead end": "Ein Gleis wäre hier eine Sackgasse, also bleibt es leer.",
    "no loop": "Diese beiden zu verbinden ergäbe eine Schleife.",
    "no early finish": "Diese beiden würden A zu früh mit B verbinden.",
    "straight on": `Das letzte Stück dieser ${line} kann nicht queren, also folgt es dem offenen Ende.`,
    "last piece": `Dieser ${line} fehlt ein Stück. Hier bräuchte es ein zweites, also bleibt es leer.`,
    "one to spare": `In dieser ${line} darf nur noch ein Feld leer bleiben.`,
    "empty too": "Dann ist dies eine Sackgasse und auch leer. Das ist eines zu viel.",
    "cut off": "Kein offenes Ende reicht hierher, also bleibt es leer.",
    "one gap": `Der umrandete Bereich hat nur einen Ausgang, zur ${count}.`,
    "no ends": "Er enthält kein offenes Ende. Was hineinführte, käme nicht heraus.",
    "odd ends": `Offene Enden darin: ${count}. Sie verbinden sich paarweise, also muss eines hinaus.`,
    "even ends": `Offene Enden darin: ${count}. Sie verbinden sich paarweise, also darf keines hinaus.`,
    guess: "Hier ist nichts erzwungen, also wird geraten.",
    "suppose track": "Angenommen, hier ist Gleis.",
    "suppose empty": "Angenommen, dieses Feld ist leer.",
    "suppose rail": "Angenommen, diese beiden sind verbunden.",
    "suppose no rail": "Angenommen, diese beiden sind nicht verbunden.",
    "breaks too many": `Jetzt hat diese ${line} aber zu viele Gleise.`,
    "breaks too few": `Jetzt hat diese ${line} aber keinen Platz für ihre Gleise.`,
    "breaks dead end": "Jetzt endet die Strecke aber hier in einer Sackgasse.",
    "breaks blocked": "Jetzt passt das Gleis hier aber nicht zu seinen Nachbarn.",
    "breaks loop": "Das schließt aber eine Schleife.",
    "breaks early finish": "Jetzt erreicht A aber B, und Gleise bleiben übrig.",
    "breaks cut off": "Jetzt ist das Gleis hier aber vom Rest abgeschnitten.",
    "conclude track": "Also ist hier Gleis.",
    "conclude empty": "Also ist dieses Feld leer.",
    "conclude rail": "Also sind diese beiden verbunden.",
    "conclude no rail": "Also sind diese beiden nicht verbunden.",
    "mark track": "Markiere hier also Gleis.",
    "mark empty": "Markiere das also als leer.",
  };
}

export const teaching: Translation<typeof english> = {
  "tracks.lesson": ({ technique }) => LESSONS[technique],
  "tracks.frame": (frame) => frames(frame)[frame.says],
};
