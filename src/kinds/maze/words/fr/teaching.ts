import type { Translation } from "../../../../messages/message.ts";
import type { teaching as english } from "../en/teaching.ts";

const LESSONS = {
  "dead end":
    "À un carrefour, suivez chaque couloir des yeux avant d’y aller. Prenez celui qui ne s’arrête pas.",
  "sealed region":
    "Suivez le mur autour d’un couloir. S’il enferme une zone sans l’arrivée, inutile d’y entrer.",
  "work back": "Quand les couloirs sont longs, partez de l’arrivée et remontez jusqu’à vous.",
};

export const teaching: Translation<typeof english> = {
  "maze.lesson": ({ technique }) => LESSONS[technique],
};
