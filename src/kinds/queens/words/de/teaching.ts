import type { Args, Translation } from "../../../../messages/message.ts";
import type { teaching as english } from "../en/teaching.ts";

const LESSONS = {
  "last place":
    "Jede Zeile, jede Spalte und jedes Gebiet braucht eine Dame. Bleibt nur ein Feld, steht sie dort.",
  overlap:
    "Liegen alle Plätze eines Gebiets in einer Reihe, steht deren Dame dort: Streich den Rest der Reihe. Das gilt auch umgekehrt.",
  blocking:
    "Streich jedes Feld, von dem aus eine Dame alle Plätze einer Zeile, Spalte oder eines Gebiets bedrohen würde.",
  confinement:
    "Passen zwei Gebiete in zwei Reihen, stehen deren Damen in diesen Gebieten: Streich den Rest. Ebenso bei drei oder mehr.",
  "what if":
    "Denk dir eine Dame auf ein Feld und spiel das durch. Bleibt irgendwo kein Platz mehr, streich das Feld.",
};

const IN_THIS = { row: "dieser Zeile", column: "dieser Spalte", region: "diesem Gebiet" };
const IN_ONE = { row: "einer Zeile", column: "einer Spalte", region: "einem Gebiet" };
const MANY = { row: "Zeilen", column: "Spalten", region: "Gebiete" };
const IN_MANY = { ...MANY, region: "Gebieten" };

function frames({ unit, within, count }: Args<"queens.frame">) {
  return {
    suppose: "Angenommen, hier steht eine Dame.",
    "last place": `Dann ist dies der einzige Platz in ${IN_THIS[unit]}: Hier steht die Dame.`,
    overlap: `Alle Plätze in ${IN_THIS[unit]} liegen in ${IN_ONE[within]}. Der Rest davon scheidet aus.`,
    blocking: `Eine Dame hier ließe in ${IN_THIS[unit]} keinen Platz.`,
    confinement: `Diese ${count} ${MANY[unit]} haben alle Plätze in nur ${count} ${IN_MANY[within]}.`,
    "none to spare": `Diese ${MANY[unit]} haben also keine Dame übrig. Streich ihren Rest.`,
    "no room": `Jetzt bleibt in ${IN_THIS[unit]} aber kein Platz.`,
    conclude: "Streich dieses Feld also.",
  };
}

export const teaching: Translation<typeof english> = {
  "queens.lesson": ({ technique }) => LESSONS[technique],
  "queens.frame": (frame) => frames(frame)[frame.says],
};
