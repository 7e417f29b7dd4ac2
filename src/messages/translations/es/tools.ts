import { sizeName } from "../../../shared/grid.ts";
import type { tools as english } from "../../en/tools.ts";
import { facts } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { amount, list, number, numberWord, plural } from "./grammar.ts";

export const tools: Translation<typeof english> = {
  "tools.tagline": "Puzles de lógica nuevos cada día, con pistas que enseñan. Mantén tu racha.",
  "tools.read": "Leer una imagen",
  "tools.edit": "Editor de puzles",
  "tools.print": "Imprimir puzles",
  "tools.openInEditor": "Abrir en el editor",
  "tools.anyKind": "Cualquier tipo",
  "tools.notLoaded": "No se pudo cargar esta parte de la página. Revisa tu conexión y recárgala.",
  "tools.tooLarge": ({ size, max }) =>
    `${sizeName(size)} es demasiado grande para esta página, donde el máximo es ${max}x${max}.`,
  "tools.badLink": "Este enlace no contiene ningún puzle. Quizá esté cortado.",
  "tools.gameGone": "Esa partida no está guardada en este navegador.",
  "tools.giveUpQuestion": "Verás la solución y la partida terminará.",

  "editor.title": ({ kind, size }, { title }) => `${title(kind)} ${sizeName(size)}`,
  "editor.notOffered": ({ kind }, { title }) =>
    `El editor no puede crear ni cambiar puzles de ${title(kind)}.`,
  "editor.fromPicture": "De tu imagen",
  "editor.brushes": "Qué se pone al tocar",
  "editor.brush.marks": "Mis jugadas",
  "editor.tip.clues": ({ kind }, { controls }) => controls(kind).editorTip,
  "editor.tip.marks": "Estas son las marcas que ya habías puesto. Cámbialas como en una partida.",
  "editor.keys": ({ kind }, { controls }) => `${controls(kind).editorKeys} Z deshace; Y rehace.`,
  "editor.cell": ({ contents, isStart, isDoubted, differs }) =>
    facts(
      contents,
      isStart && "inicio",
      isDoubted && "difícil de leer",
      differs && "cambia según la solución",
    ),
  "editor.checking": "Buscando soluciones…",
  "editor.noneButAlternative": ({ alternative }) => `Tal como está, no tiene solución. ${alternative}`,
  "editor.takeAlternative": "Usar esa versión",
  "editor.compare": "Compáralo con tu imagen: un solo dato mal leído puede dar una solución incorrecta.",
  "editor.checked": ({ left }) => (left > 0 ? `Revisado (${number(left)} más)` : "Revisado"),
  "editor.picture": "Imagen",
  "editor.yourPicture": "Tu imagen",
  "editor.doubtInPicture": "Esa parte de tu imagen",
  "editor.solvedPicture": "Tu imagen, con la solución dibujada encima",
  "editor.unchecked": "Algunos datos no se leían bien. Si alguno está mal, esta solución también lo está.",
  "editor.back": "Volver al editor",

  "editor.new": "Nuevo",
  "editor.newTitle": "Otro puzle",
  "editor.columns": "Columnas",
  "editor.rows": "Filas",
  "editor.startBlank": "Empezar en blanco",
  "editor.text": "O pega un código, un enlace o filas",
  "editor.load": "Cargar",
  "editor.openFile": "Abrir un archivo",
  "editor.counts": "Números",
  "editor.columnCounts": "Columnas, desde la izquierda",
  "editor.rowCounts": "Filas, desde arriba",
  "editor.setCounts": "Aplicar los números",

  "editor.shareTitle": "Compartir este puzle",
  "editor.link": "Un enlace para abrirlo",
  "editor.code": "Su código",
  "editor.challenge": "Para publicarlo como reto, envía esto en Discord",
  "editor.copy": "Copiar",
  "editor.copyByHand": "El texto está seleccionado. Cópialo desde ahí.",
  "editor.printIt": "Imprimir",

  "reader.intro": ({ kinds }, { noun }) => {
    const puzzles = list(
      kinds.map((kind) => `un ${noun(kind)}`),
      "o",
    );
    return `Usa una captura o una foto de ${puzzles}. Se lee en este dispositivo, y la imagen no se envía a ninguna parte.`;
  },
  "reader.choose": "Elegir una imagen",
  "reader.camera": "Usar la cámara",
  "reader.paste": "Pegar una imagen",
  "reader.formats": ({ megabytes }) =>
    `PNG, JPEG o WebP, de hasta ${number(megabytes)} MB. También puedes arrastrarla a esta página.`,
  "reader.reading": "Leyendo la imagen…",
  "reader.nothingToPaste": "No hay ninguna imagen que pegar. Copia una primero o elige su archivo.",
  "reader.pasteRefused": "El navegador no permitió pegar en esta página. Elige el archivo de la imagen.",
  "reader.back": "Volver al lector de imágenes",

  "camera.title": "Cámara",
  "camera.view": "Vista de la cámara",
  "camera.refused":
    "Esta página no tiene permiso para usar la cámara. Dáselo en los ajustes del navegador o elige una imagen.",
  "camera.missing": "No se pudo iniciar ninguna cámara. Toma una foto y elígela.",
  "camera.looking": "Encuadra la cuadrícula entera, derecha y con luz uniforme.",
  "camera.doubts": ({ count }) => `Hay ${amount(count, "cosa")} por revisar, así que esto podría estar mal.`,
  "camera.showSolution": "Mostrar la solución",
  "camera.hideSolution": "Ocultar la solución",
  "camera.take": "Usar esta imagen",

  "print.one": "Imprimir este puzle",
  "print.everyKind": ({ count }) => `Los ${numberWord(count)}`,
  "print.count": "Cuántos de cada tipo",
  "print.title": "Título",
  "print.paper": "Papel",
  "print.paper.a4": "A4",
  "print.paper.letter": "Carta",
  "print.make": "Crear las páginas",
  "print.making": ({ done, count }) => `Creando el puzle ${done + 1} de ${count}…`,
  "print.ready": ({ pages }) => `En total, ${amount(pages, "página")}, con las soluciones al final.`,
  "print.print": "Imprimir o guardar en PDF",

  "site.cli.help": "Crea un sitio estático con puzles diarios, que no necesita bot",
  "site.cli.help.out": "la carpeta: una nueva, una vacía o una generada por este comando",
  "site.cli.help.title": "el nombre del sitio; se conserva al actualizar",
  "site.cli.help.url": "su dirección, para que los enlaces muestren una imagen; se conserva al actualizar",
  "site.cli.notEmpty": ({ folder }) =>
    `${folder} contiene otros archivos y no se modificó. Indica una carpeta nueva o vacía.`,
  "site.cli.notAFolder": ({ folder }) => `${folder} es un archivo. Indica una carpeta nueva o vacía.`,
  "site.cli.notBuilt": "La página del tablero no está compilada. Ejecuta primero `npm run build`.",
  "site.cli.damaged": ({ file }) =>
    `${file} está dañado, así que no se escribió nada. Recupéralo de tu alojamiento web, o bórralo, y entonces los días pasados pueden cambiar de puzles.`,
  "site.cli.badUrl": ({ text }) => `«${text}» no es una dirección web, como https://example.org/puzzles/`,
  "site.cli.written": ({ folder, count }) =>
    `Se ${plural(count, "guardó", "guardaron")} ${amount(count, "archivo")} en ${folder}. Sube esa carpeta a cualquier alojamiento web con https.`,
};
