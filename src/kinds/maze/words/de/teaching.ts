import type { Translation } from "../../../../messages/message.ts";
import type { teaching as english } from "../en/teaching.ts";

const LESSONS = {
  "dead end":
    "Verfolge an einer Gabelung jede Abzweigung erst mit den Augen. Nimm die, die nicht vorzeitig endet.",
  "sealed region":
    "Fahre die Wand um eine Abzweigung nach. Umschließt sie einen Bereich ohne das Ziel, kannst du ihn auslassen.",
  "work back": "Sind die Abzweigungen lang, beginne am Ziel und verfolge den Weg zurück zu dir.",
};

export const teaching: Translation<typeof english> = {
  "maze.lesson": ({ technique }) => LESSONS[technique],
};
