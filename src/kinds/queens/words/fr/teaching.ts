import type { Args, Translation } from "../../../../messages/message.ts";
import type { teaching as english } from "../en/teaching.ts";

const LESSONS = {
  "last place": "Chaque ligne, colonne et région a sa reine. S’il ne lui reste qu’une case, la reine y va.",
  overlap:
    "Si toutes les places d’une région sont sur une rangée, sa reine y est\u00a0: barrez le reste de cette rangée. L’inverse vaut aussi.",
  blocking: "Barrez toute case d’où une reine attaquerait toutes les places d’une ligne, colonne ou région.",
  confinement:
    "Si deux régions tiennent dans deux rangées, elles en prennent les deux reines\u00a0: barrez le reste. De même pour trois ou plus.",
  "what if":
    "Imaginez une reine sur une case, et suivez ce qu’elle impose. S’il ne reste plus de place quelque part, barrez la case.",
};

const UNITS = { row: "ligne", column: "colonne", region: "région" };

function frames({ unit, within, count }: Args<"queens.frame">) {
  return {
    suppose: "Supposons une reine ici.",
    "last place": `C’est alors la dernière place de cette ${UNITS[unit]}\u00a0: sa reine y va.`,
    overlap: `Les places de cette ${UNITS[unit]} sont dans une seule ${UNITS[within]}, dont le reste est exclu.`,
    blocking: `Une reine ici ne laisserait aucune place à cette ${UNITS[unit]}.`,
    confinement: `Ces ${count} ${UNITS[unit]}s ont toutes leurs places dans ${count} ${UNITS[within]}s seulement.`,
    "none to spare": `Ces ${UNITS[unit]}s n’ont donc plus de reine libre. Barrez le reste.`,
    "no room": `Mais cette ${UNITS[unit]} n’a plus de place.`,
    conclude: "Barrez donc cette case.",
  };
}

export const teaching: Translation<typeof english> = {
  "queens.lesson": ({ technique }) => LESSONS[technique],
  "queens.frame": (frame) => frames(frame)[frame.says],
};
