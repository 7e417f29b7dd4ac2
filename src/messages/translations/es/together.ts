import { cellName, sizeName } from "../../../shared/grid.ts";
import type { together as english } from "../../en/together.ts";
import type { Translation } from "../../message.ts";
import { amount, list, NO_EXTERNAL_APPS, number } from "./grammar.ts";

export const together: Translation<typeof english> = {
  "command.together": ({ kind }, { noun }) => `Resuelve un ${noun(kind)} en equipo`,
  "name.together": ({ kind, size }, { title }) => `${title(kind)} ${sizeName(size)} en equipo`,
  "together.seated": ({ players }) => `En el tablero: ${list(players)}`,
  "together.nobody": "Ahora no hay nadie en el tablero.",
  "together.rules": ({ max }) =>
    `Hasta ${max} personas llenan un mismo tablero, y pueden entrar y salir. Sin puntos.`,
  "together.solved": ({ time }) => `Resuelto en equipo en ${time}`,
  "together.gaveUp": "El equipo se rindió. El tablero muestra la solución.",
  "together.givenUp": "El equipo se rindió",
  "together.cells": ({ count }) => amount(count, "casilla"),
  "together.more": ({ count }) => `y ${number(count)} más`,
  "together.someone": "Alguien",
  "together.again": "Otra vez",
  "together.joinNext": "Unirme al siguiente",
  "together.left": "Saliste del tablero. Tus marcas se quedan, y con Unirme puedes volver.",
  "together.opening": "Quienes se unan juegan en este tablero. El enlace es solo para ti y dura un día.",
  "together.start": "Compartes este tablero con quienes se unan. Presiona Empezar para verlo.",
  "together.calls": ({ player, cell }) => `${player} dice: mira ${cellName(cell)}.`,
  "together.youCall": ({ cell }) => `Estás señalando ${cellName(cell)} a los demás.`,
  "together.justMarked": ({ cell }) =>
    `Alguien marcó ${cellName(cell)} después de tu último toque. Tócala otra vez para cambiarla.`,
  "together.proposes": ({ player, action }) =>
    `${player} quiere ${action === "restart" ? "borrar el tablero y empezar de nuevo" : "rendirse y ver la solución"}.`,
  "together.waiting": ({ action }) =>
    `Propusiste ${action === "restart" ? "reiniciar" : "que el equipo se rinda"}. Falta que otra persona acepte.`,
  "together.refused": ({ player }) => `${player} quiere seguir jugando.`,
  "together.tooLate": "Esa propuesta ya se decidió o venció.",
  "together.giveUpQuestion": "¿Quieres rendirte y ver la solución? La partida termina para todos.",
  "together.needsYes": "Otra persona tiene que aceptar.",
  "together.answer": "Responder",
  "together.withdraw": "Cancelar",
  "together.players": "Jugadores",
  "together.gestures": "Mantén presionada una casilla para señalarla.",
  "together.keys": "L señala la casilla a los demás.",
  "together.markedBy": ({ contents, player }) => `${contents} (${player})`,
  "together.leave": "Salir de este tablero",
  "together.begin": "Resolver en equipo",
  "together.invite": "Invitar",
  "together.inviteFailed":
    "Discord no te deja invitar aquí. Aun así, cualquiera de este chat puede unirse a la actividad.",
  "together.onePath":
    "Ese puzle es un solo camino, y solo una persona puede trazarlo. Prueba con una carrera.",
  "together.needsPlayers":
    "Para resolver en equipo hacen falta más personas. Empieza en un servidor o en un chat de grupo.",
  "together.wouldBePrivate": `Aquí nadie más vería la invitación, ${NO_EXTERNAL_APPS}`,
  "together.full": ({ max }) =>
    `Ese tablero está lleno: ya tiene ${max} jugadores. Vuelve a intentarlo cuando alguien se vaya.`,
  "together.notJoined": "No estás en ese tablero.",
  "together.hasLeft": "Ya no estás en este tablero. Presiona Unirme en la invitación para volver.",
  "together.over": "Esa partida terminó. Presiona Otra vez en la invitación para jugar otra.",
  "together.gone": "Ese tablero es demasiado antiguo. Empieza otro con el comando «together» de un puzle.",
  "together.tooMany": ({ max }) =>
    `Puedes empezar ${number(max)} tableros compartidos en 24 horas. Aún puedes unirte a los de otras personas.`,
  "held.seats": ({ max }) =>
    `Ya participaste en ${number(max)} tableros compartidos en 30 días, que es lo máximo que guardo. Inténtalo de nuevo otro día.`,
};
