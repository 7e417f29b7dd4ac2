import type { Args, Translation } from "../../../../messages/message.ts";
import { a, ending, LINES, plural } from "../../../../messages/translations/es/grammar.ts";
import type { teaching as english } from "../en/teaching.ts";
import { type CellSymbol, OTHER } from "../symbols.ts";
import { SYMBOLS } from "./boards.ts";

const LESSONS = {
  sign: "Las casillas unidas por = son iguales y las unidas por ×, distintas. Con un lado lleno, el otro sale solo.",
  pair: "No puede haber tres iguales seguidos, así que dos iguales juntos llevan el otro símbolo a cada lado.",
  gap: "No puede haber tres iguales seguidos, así que entre dos iguales va el otro símbolo.",
  count:
    "Cada línea lleva mitad de un símbolo y mitad del otro. Si uno ya está completo, lo que falta es del otro.",
  "distinct lines":
    "No puede haber dos filas ni dos columnas iguales. Si un símbolo copiara una línea terminada, va el otro.",
  "equal pair":
    "Dos casillas unidas por = llevan el mismo símbolo. Si así quedan tres seguidos, o uno de más, llevan el otro.",
  "opposite pair":
    "Dos casillas unidas por × llevan un símbolo de cada tipo. Cuéntalas: quizá uno ya esté completo en esa línea.",
  "impossible combination":
    "Si a una línea solo le falta uno de un símbolo, debe ir donde evite tres del otro. No puede ir en otro lugar.",
  "framed pair":
    "Una pareja = lleva el otro símbolo a cada lado: en esas cuatro casillas hay dos de cada uno. Cuéntalas y llena el resto.",
  "last two":
    "Si una pareja = se lleva los dos últimos de un símbolo, el resto es del otro. Si quedan tres seguidos, la pareja es del otro.",
  "no double":
    "Dos iguales juntos pueden obligar a poner el otro símbolo en la casilla vecina y en la pareja = que sigue. Serían tres, así que son distintos.",
  elimination:
    "Imagina un símbolo en una casilla y completa su línea mentalmente. Si no se puede, va el otro.",
  "what if":
    "Imagina un símbolo en una casilla y sigue sus consecuencias en otras líneas. Si se rompe una regla, va el otro.",
};

/** "tres lunas seguidas". */
const inARow = (symbol: CellSymbol): string =>
  `tres ${SYMBOLS[symbol].many} seguid${ending(SYMBOLS[symbol])}s`;

function frames({ direction, count, symbol }: Args<"binary.frame">) {
  const [line, many, others] = [LINES[direction].one, SYMBOLS[symbol].many, SYMBOLS[OTHER[symbol]].many];
  const goes = plural(count, `va ${a(SYMBOLS[symbol])}`, `van ${many}`);
  return {
    suppose: `Supón que aquí ${goes}.`,
    sign: `Por el signo, aquí ${goes}.`,
    "three alike": `Para evitar ${inARow(OTHER[symbol])}, aquí ${goes}.`,
    count: `Esta ${line} ya no admite más ${others}, así que aquí ${goes}.`,
    "distinct lines": `Para que esta ${line} no sea una copia, aquí ${goes}.`,
    "equal pair": `En esta pareja = no caben dos ${others}, así que ${goes}.`,
    "impossible combination": `Esta ${line} necesita el otro símbolo en otro lugar, así que aquí ${goes}.`,
    "breaks three alike": `Pero así quedan ${inARow(symbol)}.`,
    "breaks count": `Pero ahora a esta ${line} le sobran ${many}.`,
    "breaks sign": "Pero eso no respeta este signo.",
    "breaks distinct lines": `Pero ahora esta ${line} es igual que la otra.`,
    "breaks copies": `Pero ahora esta ${line} solo puede acabar igual que otra.`,
    "breaks shortage": `Pero ahora a esta ${line} le faltan ${many} para las casillas rayadas.`,
    "breaks totals": `Pero ahora no hay forma de llenar esta ${line} con mitad y mitad.`,
    conclude: `Por tanto, aquí ${goes}.`,
  };
}

export const teaching: Translation<typeof english> = {
  "binary.lesson": ({ technique }) => LESSONS[technique],
  "binary.frame": (frame) => frames(frame)[frame.says],
};
