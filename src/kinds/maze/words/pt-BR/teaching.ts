import type { Translation } from "../../../../messages/message.ts";
import type { teaching as english } from "../en/teaching.ts";

const LESSONS = {
  "dead end": "Em uma bifurcação, siga cada desvio com os olhos antes de andar. Pegue o que tem saída.",
  "sealed region":
    "Siga a parede em volta de um desvio. Se ela fecha uma área sem a chegada, nada ali importa.",
  "work back": "Quando os desvios são longos, comece na chegada e volte até onde você está.",
};

export const teaching: Translation<typeof english> = {
  "maze.lesson": ({ technique }) => LESSONS[technique],
};
