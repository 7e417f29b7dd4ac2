import { sizeName } from "../../../shared/grid.ts";
import type { cli as english } from "../../en/cli.ts";
import type { Translation } from "../../message.ts";
import { amount, LEVELS, list, number, plural } from "./grammar.ts";

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: "su carpeta no existe",
  ENOTDIR: "su carpeta no existe",
  EISDIR: "es una carpeta",
  EACCES: "permiso denegado",
  EPERM: "permiso denegado",
  EROFS: "el disco es de solo lectura",
  ENOSPC: "el disco está lleno",
  ELOCKED: "otro proceso lo está usando",
};

const untouched = (file: string): string => `No se modificó ${file}`;

export const cli: Translation<typeof english> = {
  "cli.help.kind": ({ kind }, { title }) => `${title(kind)}: resuelve, crea y comprueba puzles`,
  "cli.help.solve": "Muestra un puzle junto a su solución (comando por defecto)",
  "cli.help.new": "Crea un puzle nuevo",
  "cli.help.check": "Comprueba si una respuesta, o una posición a medias, cumple las reglas",
  "cli.help.hint": "Da el siguiente paso desde una posición, sin mostrar la solución",
  "cli.help.grids": "Agrega cuadrículas completas a una colección, sin repetir ninguna",
  "cli.heading.usage": "Uso:",
  "cli.heading.arguments": "Argumentos:",
  "cli.heading.options": "Opciones:",
  "cli.heading.commands": "Comandos:",
  "cli.heading.default": "por defecto:",
  "cli.heading.choices": "valores:",
  "cli.help.program": ({ kinds }, { about }) => {
    const puzzles = list(kinds.map((kind) => about(kind).plural));
    return `Un bot de Discord que puedes alojar tú, una línea de comandos y una biblioteca para puzles de lógica diarios: ${puzzles}.`;
  },
  "cli.help.version": "muestra el número de versión",
  "cli.addHelp": "Agrega --help para ver cómo se usa.",
  "cli.help.help": "muestra la ayuda del comando",
  "cli.help.lang": ({ languages }) => `el idioma de los mensajes: ${languages.join(", ")}`,
  "cli.unknownLanguage": ({ text, languages }) => `No hablo «${text}». Elige ${list(languages, "o")}.`,
  "cli.help.json": "escribe un objeto JSON por línea",
  "cli.help.solveCode": "el puzle; si falta, se lee de la entrada estándar",
  "cli.help.explain": "da cada paso con su razonamiento",
  "cli.help.animate": "muestra cómo se va resolviendo",
  "cli.help.solvePng": "guarda también una imagen: .png, .svg, .pdf, .jpg o .webp",
  "cli.help.scale": "amplía la imagen, de 0.1 a 20 veces",
  "cli.help.batch": "responde a cada línea de la entrada estándar",
  "cli.help.newSeed": "la misma semilla da los mismos puzles",
  "cli.help.newCount": "cuántos crear",
  "cli.help.newPng": "guarda también una imagen: .png, .svg, .pdf, .jpg o .webp; si son varias, se numeran",
  "cli.help.checkCode": "el puzle, o - para la entrada estándar",
  "cli.help.checkAnswer": "la respuesta, o - para la entrada estándar",
  "cli.help.hintPosition": "una cuadrícula a medias, una ruta o jugadas, o - para la entrada estándar",
  "cli.help.gridsCount": "cuántas agregar",
  "cli.help.gridsOut": "la colección, un archivo JSON que se crea si no existe",
  "cli.help.gridsSeed": "la misma semilla agrega las mismas cuadrículas",
  "cli.help.print": "Crea un cuadernillo de puzles en PDF, con soluciones",
  "cli.help.printMore":
    "Crea un cuadernillo de puzles nuevos en PDF, con soluciones. Sin --count, --level, --size ni --seed, imprime los códigos que reciba por la entrada estándar, uno por línea.",
  "cli.help.printKinds": ({ kinds }) => `uno o varios de estos: ${kinds.join(", ")}`,
  "cli.help.printOut": "el PDF; si ya hay un archivo con ese nombre, se conserva como copia numerada",
  "cli.help.printCount":
    "cuántos de cada tipo, repartidos entre los niveles (por defecto: 4, o uno por nivel)",
  "cli.help.printLevels":
    "un nivel, o varios para una hoja de dificultad creciente, como easy,medium,hard (por defecto: medium, si el tamaño lo permite)",
  "cli.help.printSize": "columnas por filas (por defecto: el tamaño habitual de cada tipo)",
  "cli.help.printPaper": "a4 o letter (carta)",
  "cli.help.printPerPage": "de 1 a 12 (por defecto: 4, o menos si los puzles son grandes)",
  "cli.help.printTitle": "el encabezado de cada página",
  "cli.help.size": ({ size }) => `columnas por filas (por defecto: ${sizeName(size)})`,
  "cli.help.level": "easy, medium, hard o expert (por defecto: medium, si el tamaño lo permite)",
  "cli.help.footer": ({ example }) =>
    `Ejemplo:\n  ${example}\n\nCódigo de salida: 0 hecho, 1 sin solución o respuesta incorrecta, 2 entrada no válida.`,

  "cli.puzzleCaption": "Puzle",
  "cli.positionCaption": "Posición",
  "cli.solutionCaption": "Solución",
  "cli.oneSolutionCaption": "Una solución",
  "cli.otherSolutionCaption": "Otra",
  "cli.stuckCaption": "Dónde se atasca",
  "cli.stepCaption": ({ number, total, technique }, { techniqueName }) =>
    `Paso ${number} de ${total}: ${techniqueName(technique)}`,
  "cli.newCaption": ({ kind, size, level }, { title }) =>
    `${title(kind)} ${sizeName(size)}, ${LEVELS[level]}`,
  "cli.techniqueTag": ({ technique }, { techniqueName }) => `[${techniqueName(technique)}]`,
  "cli.line": ({ number }) => `Línea ${number}`,
  "cli.answer": ({ answer }) => `Respuesta: ${answer}`,
  "cli.code": ({ code }) => `Código: ${code}`,
  "cli.progress": ({ done, total }) => `${done} de ${total}`,
  "cli.pastePrompt": "Pega el puzle y luego presiona Ctrl+D en una línea aparte.",

  "cli.solved": "Resuelto.",
  "cli.wrong": ({ reason }) => `Incorrecto. ${reason}`,
  "cli.incomplete": ({ reason }) => `Incompleto. ${reason}`,
  "cli.unfinished": "Esas jugadas no completan el puzle.",
  "cli.nothingBroken": "Por ahora no se rompe ninguna regla.",
  "cli.alreadyBroken": ({ reason }) => `Ya se rompe una regla. ${reason}`,

  "cli.gridsAdded": ({ file, added, total, left }) => {
    const held =
      left > 0
        ? `${number(total)} de las ${number(total + left)} posibles`
        : `las ${number(total)} posibles, así que no queda ninguna`;
    return `Se ${plural(added, "agregó", "agregaron")} ${amount(added, "cuadrícula")}. ${file} contiene ${held}.`;
  },
  "cli.notACollection": ({ file, example }) =>
    `${untouched(file)}: no es una lista JSON de cuadrículas, como ${JSON.stringify([example])}.`,
  "cli.invalidGrid": ({ file, at, example }) =>
    `${untouched(file)}: la cuadrícula ${at + 1} no es una cuadrícula completa que cumpla las reglas, como ${JSON.stringify(example)}.`,
  "cli.repeatedGrid": ({ file, at }) => `${untouched(file)}: la cuadrícula ${at + 1} repite una anterior.`,
  "cli.cannotUseFile": ({ file, code }) => `No se puede usar ${file}: ${FILE_PROBLEMS[code] ?? code}.`,

  "cli.otherPictureFormat": ({ extension, extensions }) =>
    `No se puede guardar una imagen como ${extension}. Su nombre debe terminar en ${list(extensions, "o")}.`,
  "cli.scaleNeedsPicture": "error: --scale es para una imagen. Agrega --picture y un nombre de archivo.",

  "cli.printed": ({ file, count, kept }) =>
    `Se ${plural(count, "guardó", "guardaron")} ${amount(count, "puzle")} con ${plural(count, "su solución", "sus soluciones")} en ${file}.${kept ? ` Lo que había en ese archivo está ahora en ${kept}.` : ""}`,
  "cli.notAPdfName": ({ file }) =>
    `Un cuadernillo es un PDF, así que su nombre debe terminar en .pdf, y «${file}» no termina así.`,
  "cli.notAKind": ({ text, kinds }) => `«${text}» no es un tipo de puzle. Elige ${list(kinds, "o")}.`,
  "cli.nothingToPrint": ({ kinds }) =>
    `Indica qué imprimir: ${list(kinds, "o")}. O pasa códigos por la entrada estándar, sin --count, --level, --size ni --seed.`,
  "cli.cannotPrintLine": ({ line, reason }) =>
    `La línea ${line} no se puede imprimir, así que no se guardó nada. ${reason}`,
  "cli.whichKind": ({ text, kind }) =>
    `No está claro qué tipo de puzle es «${text}». Indica un solo tipo, así: dailygrid print ${kind}`,

  "cli.unknownOption": ({ option }) => `error: opción desconocida '${option}'`,
  "cli.unknownCommand": ({ text, commands }) =>
    `error: comando desconocido '${text}'. Usa ${list(commands, "o")}, o escribe el código de un puzle para resolverlo.`,
  "cli.badLevel": ({ text, levels }) => `--level acepta ${list(levels, "o")}, no «${text}».`,
  "cli.badCount": ({ text, max }) => `--count acepta un número entero de 1 a ${number(max)}, no «${text}».`,
  "cli.fewerThanLevels": ({ count }) => `Son ${count} niveles, así que --count debe ser al menos ${count}.`,
  "cli.tooLargeToAnimate": ({ max }) =>
    `--animate muestra tableros de hasta ${max}x${max}. Para este, usa --explain.`,
  "cli.batchTakesNoCode": "--batch lee los códigos de la entrada estándar, uno por línea.",
  "cli.bothFromInput": "De la entrada estándar puede venir el código o la respuesta, pero no ambos.",
  "cli.inputTooLong": ({ max }) => `La entrada supera los ${number(max)} caracteres.`,
  "cli.severalPuzzles": "Ahí hay varios puzles. Pasa sus códigos a --batch, uno por línea.",
};
