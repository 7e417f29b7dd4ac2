// the track: Strecke · track in a cell: Gleis · piece: Gleisstück · rail: Schiene · count: Randzahl
// loose end: offenes Ende · loop: Schleife · dead end: Sackgasse

import type { About, Controls } from "../../../messages/arguments.ts";
import { facts } from "../../../messages/helpers.ts";
import type { Translation } from "../../../messages/message.ts";
import { amount, LINES, lineName, towards } from "../../../messages/translations/de/grammar.ts";
import { cellName } from "../../../shared/grid.ts";
import { boards } from "./de/boards.ts";
import { hints } from "./de/hints.ts";
import { reasoning, techniques } from "./de/reasoning.ts";
import { teaching } from "./de/teaching.ts";
import type * as english from "./en.ts";

export const about: About = {
  title: "Gleisbau",
  tagline: "Verlege das Gleis von A nach B.",
  noun: "Gleisbau-Rätsel",
  typed: "Gleisbau, Gleise, Gleis, Gleisrätsel, Schienen, Eisenbahn",
  rules:
    "Baue eine Strecke von A nach B, ohne Abzweigungen, Kreuzungen und Schleifen. Jede Zahl nennt die Anzahl der Gleisfelder in ihrer Zeile oder Spalte.",
  padHelp:
    "Tippe einmal für Gleis, zweimal für leer. Schienen verbinden sich von selbst; wo es mehrere Wege gibt, hilft „Verbinden“.",
};

export const controls: Controls = {
  gestures: "Ziehen legt oder entfernt Schienen. Tippen: Gleis, zweimal: leer.",
  keys: "Pfeiltasten wählen ein Feld, mit Umschalt legen oder entfernen sie Schienen. Enter schaltet ein Feld weiter, T markiert es als Gleis, X als leer.",
  editorTip: "Tippe auf ein Feld, um das Gleisstück zu wechseln, und auf eine Zahl, um sie zu erhöhen.",
  editorKeys:
    "Pfeiltasten wählen ein Feld, mit Umschalt setzen sie am Rand ein Streckenende. Enter wechselt das Gleisstück, die Rücktaste löscht es.",
};

export const sentences: Translation<typeof english.sentences> = { ...boards, ...hints, ...reasoning };

export const labels: Translation<typeof english.labels> = {
  ...teaching,
  ...techniques,

  "rule.track": "Verbinde A und B mit einer Strecke. Jede Zahl nennt die Gleisfelder ihrer Reihe.",
  "cell.track": ({ cell, mark, given, rails, end }) =>
    facts(
      cellName(cell),
      { blank: "frei", track: "Gleis", empty: "leer" }[mark],
      rails.length > 0 && `führt ${towards(...rails)}`,
      given && "vorgegeben",
      end && `Bahnhof ${end}`,
    ),

  "field.columns": "Spaltenzahlen",
  "field.rows": "Zeilenzahlen",
  "field.pieces": "Vorgegebene Gleisstücke",
  "fieldHelp.columns": "Von links.",
  "fieldHelp.rows": "Von oben.",
  "fieldHelp.pieces":
    "Jedes Feld mit den zwei Seiten, die es verbindet, etwa a4 EW. Auch beide Streckenenden.",
  "scan.doubt.count": ({ line }) => `Prüfe die Randzahl von ${lineName(line)}.`,

  "editor.brush.pieces": "Gleise",
  "editor.brush.end": ({ end }) => end,
  "editor.tip.end": ({ end }) => `Tippe auf den Rand, um ${end} dorthin zu setzen.`,
  "editor.badCounts": ({ direction, count, max }) =>
    `Gib ${amount(count, "Zahl", "Zahlen")} für die ${LINES[direction]}n an, jeweils von 0 bis ${max} und durch Leerzeichen getrennt.`,
};
