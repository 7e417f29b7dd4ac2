// path: Weg · wall: Wand · exit: Ausgang · join: führen zu · dead end: Sackgasse

import type { About, Controls } from "../../../messages/arguments.ts";
import { facts } from "../../../messages/helpers.ts";
import type { Translation } from "../../../messages/message.ts";
import {
  anyOf,
  cellCount,
  cellList,
  counted,
  named,
  offTheBoard,
  quoted,
  ROUTE,
  towards,
} from "../../../messages/translations/de/grammar.ts";
import { cellName, sizeName } from "../../../shared/grid.ts";
import { teaching } from "./de/teaching.ts";
import type * as english from "./en.ts";

function closedExit({ cells, why, numbers: [low, high] }: english.Closed): string {
  const effect = {
    "no loop": "eine Schleife schließen",
    "number order": `die ${low} mit der ${high} verbinden`,
    "no early finish": "den Weg zu früh beenden",
  }[why];
  return `${anyOf(cells)} (das würde ${effect})`;
}

const cannotJoin = (closed: readonly english.Closed[]): string =>
  `kann nicht zu ${closed.map(closedExit).join(" und nicht zu ")} führen`;

const SOUGHT = {
  "two exits": "Durch welches Feld geht es nur auf eine Art?",
  "no loop": "Welcher Schritt würde eine Schleife schließen?",
  "number order": "Welcher Schritt brächte die Zahlen durcheinander?",
  "no early finish": "Welcher Schritt würde den Weg zu früh beenden?",
  "dead end": "Welcher Schritt ließe ein Feld ohne Ausweg?",
  "cut off": "Welcher Schritt würde Felder abschneiden oder eine Zahl von der nächsten trennen?",
  bottleneck: "Durch welche Lücke muss der Weg?",
  crossing: "Nach welchem Schritt müsste sich der Weg später kreuzen?",
  "what if": "Probiere einen Schritt und verfolge, was er erzwingt, bis eine Regel verletzt wird.",
  guess: "Nichts ist erzwungen, du musst also raten.",
};

export const about: About = {
  title: "Zip",
  tagline: "Ein Weg durch alle Felder.",
  anyOne: "ein Zip",
  rules:
    "Zeichne einen Weg durch alle Felder. Beginne bei der 1, besuche die Zahlen der Reihe nach, ende bei der letzten und geh durch keine Wand.",
  padHelp: "Ein Pfeil bringt dich bis zur nächsten Entscheidung. Gehst du zurück, verschwindet dein Weg.",
};

export const controls: Controls = {
  gestures: "Zieh von der 1 aus. Zurückziehen oder Antippen kürzt den Weg.",
  keys: "Mit den Pfeiltasten zeichnest du, mit Umschalt gleich bis zur nächsten Entscheidung. Die Rücktaste löscht einen Schritt.",
  editorTip:
    "Tippe Felder der Reihe nach an, um sie zu nummerieren. Antippen entfernt eine Zahl, Ziehen verschiebt sie.",
  editorKeys:
    "Pfeiltasten wählen ein Feld, mit Umschalt setzen oder entfernen sie die Wand auf dieser Seite. Enter nutzt das Werkzeug, Plus und Minus ändern eine Zahl, Entf entfernt sie.",
};

export const sentences: Translation<typeof english.sentences> = {
  "zip.forced": ({ cell, exits, closed }) =>
    `${cellName(cell)} ${closed.length > 0 ? cannotJoin(closed) : `hat nur noch ${counted(exits.length, "einen Ausgang", "Ausgänge")}`} und führt daher zu ${cellList(exits)}.`,
  "zip.allForced": ({ cells }) => `Durch ${cellList(cells)} geht es jeweils nur auf eine Art.`,
  "zip.suppose": ({ one, other, isLaid }) =>
    `Angenommen, ${cellName(one)} führt ${isLaid ? "zu" : "nicht zu"} ${cellName(other)}.`,
  "zip.conclude": ({ one, other, isLaid }) =>
    `Daher ${isLaid ? "muss" : "kann"} ${cellName(one)} ${isLaid ? "zu" : "nicht zu"} ${cellName(other)} führen.`,
  "zip.guess": ({ one, other }) =>
    `Kein Schritt ist erzwungen. Verbinde daher probeweise ${cellName(one)} mit ${cellName(other)}.`,

  "zip.stranded": ({ cell, closed }) =>
    `${cellName(cell)} wird zur Sackgasse${closed.length > 0 ? `, denn es ${cannotJoin(closed)}` : ""}.`,
  "zip.sealed": ({ cells }) =>
    `Der Weg kann ${named(cells)} nicht mehr erreichen, egal zwischen welchen zwei Zahlen.`,
  "zip.parted": ({ number }) => `Von der ${number} führt kein Weg mehr zur ${number + 1}.`,
  "zip.crossing": ({ numbers: [a, b, c, d] }) =>
    `Die Wegstücke mit ${a}, ${c}, ${b} und ${d} berühren den Rand in dieser Reihenfolge. Der Weg von ${a} zu ${b} müsste daher den von ${c} zu ${d} kreuzen.`,
  "zip.parity": ({ cells, isOdd }) =>
    `Stell dir das Spielfeld als Schachbrett vor. Jeder Schritt wechselt die Farbe, daher müssen die Enden des Wegs ${isOdd ? "beide die Farbe der Ecken" : "verschiedene Farben"} haben. Für ${cellList(cells)} gilt das nicht.`,
  "zip.tooFewNumbers": "Ein Weg braucht eine 1 als Anfang und eine letzte Zahl als Ende.",
  "zip.noPath": "Jeder Weg, der die Zahlen der Reihe nach besucht, lässt ein Feld aus.",

  "zip.onlyWay": ({ from, to }) =>
    `Von ${cellName(from)} geht es bis ${cellName(to)} nur auf eine Art weiter.`,
  "zip.groundwork": ({ cells }) => `Kläre zuerst, was für ${named(cells)} erzwungen ist.`,
  "zip.knockOn": ({ cells }) => `Das erzwingt wiederum den Weg durch ${named(cells)}.`,
  "zip.goOn": ({ from, to, side }) =>
    `Geh von ${cellName(from)} ${towards(side)} und zeichne bis ${cellName(to)}.`,
  "zip.wrongTurn": ({ cell, side }) => `Der Fehler war, von ${cellName(cell)} ${towards(side)} zu gehen.`,
  "zip.showsAt": ({ cell }) => `Folge deinem Weg bis ${cellName(cell)}.`,
  "zip.noWayOn": "Wie es von dort auch weitergeht, der Weg verpasst ein Feld oder eine Zahl.",
  "zip.goBack": ({ cell }) => `Geh zurück zu ${cellName(cell)} und nimm einen anderen Weg.`,
  "zip.nudge": ({ from, to, technique }) =>
    `Sieh dir die Felder von ${cellName(from)} bis ${cellName(to)} an. ${SOUGHT[technique]}`,
  "zip.nudgeWrongTurn": ({ from, to }) =>
    `Dein Weg biegt irgendwo zwischen ${cellName(from)} und ${cellName(to)} falsch ab.`,

  "zip.outOfOrder": ({ cell, number, due }) =>
    `Der Weg erreicht auf ${cellName(cell)} die ${number}, aber zuerst kommt die ${due}.`,
  "zip.endsEarly": ({ last, count }) =>
    `Der Weg erreicht die ${last}, lässt aber noch ${cellCount(count)} frei. Er muss alle Felder füllen, bevor er dort endet.`,
  "zip.blocked": ({ cell, side, at, into }) =>
    `Von der 1 aus gezählt führt Schritt ${at + 1} von ${cellName(cell)} ${towards(side)} ${{ wall: "gegen eine Wand", edge: "über den Rand", path: "auf den Weg zurück" }[into]}.`,
  "zip.stopsShort": ({ cell, count }) =>
    `Die Route endet auf ${cellName(cell)} und lässt noch ${cellCount(count)} frei. Gib jeden Schritt ab der 1 an, etwa ${ROUTE}.`,

  "zip.describe": ({ size, walls, numbers, head, left }) =>
    `Ein Zip, ${sizeName(size)}. Wände: ${walls}. Die Zahlen stehen der Reihe nach auf: ${cellList(numbers)}. Der Weg reicht bis ${cellName(head)}. Freie Felder: ${left}.`,

  "zip.cannotMakeSize": ({ size, min, max }) =>
    `Ein neues Zip kann nicht ${sizeName(size)} groß sein. Jede Seite muss ${min} bis ${max} Felder haben, etwa 6x6.`,
  "zip.cannotLoadSize": ({ size, min, max }) =>
    `Ein Zip kann nicht ${sizeName(size)} groß sein. Jede Seite muss ${min} bis ${max} Felder haben.`,
  "zip.unknownForm":
    "Hier steht kein Zip. Gib ein Gitter mit seinen Zahlen an, oder seine Größe, die nummerierten Felder der Reihe nach und etwaige Wände.",
  "zip.noSize": "Setze die Größe des Spielfelds vor die nummerierten Felder.",
  "zip.notACell": ({ text }) =>
    `${quoted(text)} ist kein Feld. Gib den Buchstaben der Spalte und dann die Nummer der Zeile an.`,
  "zip.offTheBoard": ({ cell, size }) => `${cellName(cell)} liegt ${offTheBoard(size)}.`,
  "zip.twoNumbers": ({ cell }) =>
    `${cellName(cell)} kommt zweimal vor, aber auf ein Feld passt nur eine Zahl.`,
  "zip.notAWall": ({ text }) =>
    `${quoted(text)} ist keine Wand. Gib die beiden Felder an, die sie trennt, mit einem Bindestrich dazwischen.`,
  "zip.notNeighbours": ({ cells }) =>
    `${cellList(cells)} haben keine gemeinsame Seite, daher kann keine Wand sie trennen.`,
  "zip.ragged": ({ y, length, width }) =>
    `Zeile ${y + 1} hat ${cellCount(length)}, aber Zeile 1 hat ${cellCount(width)}. Trenne die Felder mit Leerzeichen und setze einen Punkt für ein freies Feld.`,
  "zip.notANumber": ({ cell, text }) =>
    `Auf ${cellName(cell)} steht ${quoted(text)}. Nimm eine Zahl, oder einen Punkt für ein freies Feld.`,
  "zip.repeated": ({ cell, number }) => `Auf ${cellName(cell)} steht eine zweite ${number}.`,
  "zip.missing": ({ number }) =>
    `Die ${number} fehlt. Die Zahlen müssen bei 1 beginnen und lückenlos aufeinanderfolgen.`,
};

export const labels: Translation<typeof english.labels> = {
  ...teaching,
  "technique.two exits": "Zwei Ausgänge",
  "technique.no loop": "Keine Schleife",
  "technique.number order": "Zahlenfolge",
  "technique.no early finish": "Nicht zu früh ans Ziel",
  "technique.dead end": "Sackgasse",
  "technique.cut off": "Abgeschnitten",
  "technique.bottleneck": "Engpass",
  "technique.crossing": "Kreuzung",
  "technique.wrong turn": "Falsch abgebogen",

  "rule.zip.order": "Besuche die Zahlen der Reihe nach.",
  "rule.zip.fill": "Fülle alle Felder.",
  "rule.zip.walls": "Geh durch keine Wand.",
  "cell.zip": ({ cell, number, walls, path, isHead }) =>
    facts(
      cellName(cell),
      number > 0 && `Zahl ${number}`,
      isHead && "du bist hier",
      path.length > 0 ? `Weg ${towards(...path)}` : !isHead && "frei",
      walls.length > 0 && `Wand ${towards(...walls)}`,
    ),

  "field.size": "Größe",
  "field.numbers": "Felder mit Zahlen",
  "field.zipWalls": "Wände",
  "fieldHelp.size": "Spalten, dann Zeilen, etwa 6x6",
  "fieldHelp.numbers": "Das Feld der 1, dann das der 2 und so weiter: c1, b5, a3",
  "fieldHelp.zipWalls": "Jede als die zwei Felder, die sie trennt: a1-a2, c3-d3",
  "zip.doubt.wall": ({ cells }) => `Prüfe, ob zwischen ${cellList(cells)} eine Wand steht.`,
  "zip.doubt.order": ({ cells }) => `Prüfe die Zahlen auf ${cellList(cells)}. Sie könnten vertauscht sein.`,

  "editor.brush.numbers": "Zahlen",
  "editor.brush.order": "Reihenfolge",
  "editor.brush.walls": "Wände",
  "editor.tip.order": "Tippe auf eine Zahl, um sie mit der vorigen zu tauschen.",
  "editor.tip.walls":
    "Tippe zwischen zwei Felder, um eine Wand zu setzen oder zu entfernen, oder zieh die Linien entlang.",
};
