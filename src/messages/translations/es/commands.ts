import { sizeName } from "../../../shared/grid.ts";
import type { Permission } from "../../arguments.ts";
import type { commands as english } from "../../en/commands.ts";
import { capitalised } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { amount, LEVELS, list, longDate, plural } from "./grammar.ts";

const PERMISSIONS: Readonly<Record<Permission, string>> = {
  "View Channel": "Ver canal",
  "Send Messages": "Enviar mensajes",
  "Embed Links": "Insertar enlaces",
  "Attach Files": "Adjuntar archivos",
  "Read Message History": "Leer el historial de mensajes",
  "Create Posts": "Crear publicaciones",
  "Create Public Threads": "Crear hilos públicos",
  "Send Messages in Threads": "Enviar mensajes en hilos",
  "Manage Roles": "Administrar roles",
};
const yesOrNo = (isOn: boolean): string => (isOn ? "sí" : "no");

export const commands: Translation<typeof english> = {
  "command.dailygrid": "Administra la publicación diaria de este servidor",
  "command.setup": "Activa o cambia la publicación diaria. Las opciones que omitas quedan como están",
  "command.setupChannel": "Dónde publicar: un canal, un foro o un hilo. Obligatorio la primera vez",
  "command.setupTag": "La etiqueta del hilo de cada día en un foro, o «none» para no usar ninguna",
  "command.setupButton":
    "Deja que los miembros se pongan o quiten el rol de avisos con un botón en la publicación",
  "command.setupChampion": "Un rol para quien gane cada semana. Elige @everyone para dejar de darlo",
  "command.setupTime": "A qué hora publicar, como 9 de la mañana o 21:30. Valor inicial: 09:00",
  "command.setupZone": "La zona horaria del servidor: empieza a escribir una ciudad. Valor inicial: UTC",
  "command.setupPuzzles": "Qué puzles publicar, o todos",
  "command.setupRole": "El rol al que avisar. Elige @everyone para dejar de avisar",
  "command.setupThread": "Abre un hilo de conversación en cada publicación",
  "command.setupPreview":
    "Muestra los puzles en la publicación. Desactívalo para que nadie los estudie sin que corra su reloj",
  "command.setupLanguage": "El idioma de la publicación y de todo lo que ve el servidor entero",
  "command.status": "Muestra los ajustes, la próxima publicación, los errores y cuánto se juega",
  "command.post": "Envía ahora la publicación de hoy, aunque ya haya salido",
  "command.stop": "Detiene la publicación diaria",
  "command.help": "Cómo se juega",
  "command.resume": "Retoma una partida sin terminar",
  "command.stats": "Mira el calendario de puzles resueltos, la racha y los mejores tiempos",
  "command.statsPlayer": "Por defecto, tú. Elige a otra persona para ver también quién va ganando",
  "command.leaderboard": "Mira la clasificación de este servidor",
  "command.leaderboardPeriod": "Por defecto, esta semana",
  "command.leaderboardPuzzle": "Por defecto, todos",
  "command.leaderboardBy": "Por defecto, puntos",
  "command.settings": "Mira o cambia tu recordatorio, zona horaria, idioma y tableros en texto",
  "command.settingsReminder":
    "Una hora, como 8 de la noche, para recibir un MD si aún no has jugado. O «nunca»",
  "command.settingsZone": "Tu zona horaria: empieza a escribir una ciudad",
  "command.settingsText": "Muestra cada tablero también como texto, para lectores de pantalla",
  "command.settingsLanguage": "El idioma en que te respondo en privado",
  "command.discordLanguage": "El mismo que en Discord",
  "command.privacy": "Tus datos",
  "command.privacyExport": "Recibe un archivo con todo lo que se guarda sobre ti",
  "command.privacyDelete": "Elimina todo lo que se guarda sobre ti",
  "command.privacyCancelLinks": "Haz que todos tus enlaces al tablero táctil dejen de funcionar",
  "command.privacyPolicy": "Lee qué se guarda y por qué",
  "command.level": "Por defecto, medio",
  "command.code": "El código del puzle o sus filas",
  "command.picture": "Una captura o foto del puzle, en lugar de su código",
  "command.readPuzzle": "Leer puzle",
  "command.date": "Juega el de un día anterior, sin puntos",
  "command.submit": "Envía una respuesta completa",
  "command.answer": "Tu respuesta",
  "command.submitPuzzle": "Para qué puzle es, por si no queda claro",
  "command.puzzle": ({ kind }, { noun }) => `Juega un ${noun(kind)}`,
  "command.daily": ({ kind }, { noun }) => `Juega el ${noun(kind)} de hoy`,
  "command.new": ({ kind }, { noun }) => `Practica con un ${noun(kind)} nuevo`,
  "command.play": ({ kind }, { noun }) => `Juega un ${noun(kind)} a partir de su código o de una imagen`,
  "command.playCode": ({ kind }, { noun }) => `Juega un ${noun(kind)} a partir de su código`,
  "command.solve": ({ kind }, { noun }) => `Resuelve un ${noun(kind)} y explica cada paso`,
  "command.race": ({ kind }, { noun }) => `Compite en una carrera con el mismo ${noun(kind)} para todos`,
  "command.size": ({ size }) => `Por ejemplo, ${sizeName(size)}`,
  "command.allPuzzles": "Todos los puzles",

  "suggest.date": ({ date, puzzle }) => `${capitalised(longDate(date))} (${puzzle})`,
  "suggest.today": ({ puzzle }) => `El puzle de hoy, ${puzzle}`,
  "suggest.attempt": ({ puzzle, moves }) => `${puzzle}, con ${amount(moves, "jugada")}`,

  "resume.title": "**Tus partidas sin terminar**",
  "resume.none": ({ kind }) =>
    `No tienes partidas sin terminar. Empieza una con \`/${kind} daily\`, o mira las demás opciones en \`/help\`.`,

  "stats.none": "Aún no hay puntos. Resuelve un puzle diario para empezar.",
  "stats.alt": ({ days, longestStreak, puzzles }) =>
    [
      `Un calendario de puzles resueltos, en ${amount(days, "día")} en total.`,
      `Racha más larga: ${amount(longestStreak, "día")}.`,
      ...puzzles.map(
        ({ title, solved, times }) =>
          `${title}: ${amount(solved, "resuelto")}${times.map(({ level, best, median }) => `; ${LEVELS[level]}, mejor tiempo ${best}, mediana ${median}`).join("")}.`,
      ),
    ].join(" "),

  "settings.reminder": ({ time }) =>
    `**Recordatorio:** un MD a las ${time}, si aún no has resuelto ningún puzle diario`,
  "settings.noReminder": "**Recordatorio:** desactivado",
  "settings.zone": ({ zone }) => `**Zona horaria:** ${zone}`,
  "settings.textBoards": ({ on }) => `**Tableros en texto:** ${yesOrNo(on)}`,
  "settings.language": ({ name }) => `**Idioma:** ${name}`,
  "settings.discordLanguage": "**Idioma:** el mismo que en Discord",
  "settings.footer":
    "Tu zona horaria se usa para los recordatorios y para jugar por MD. El recordatorio se desactiva solo si no puedo enviarte MD.",

  "privacy.policy": [
    "## Privacidad",
    "Guardo tu ID de Discord, tu nombre visible en cada servidor donde juegas, tus partidas y sus tiempos, tus puntos, los servidores en los que cuentan, cualquier anulación, veto o rol de campeón, y tus ajustes. Solo los uso para que el juego funcione y no los comparto con nadie.",
    "Solo veo un mensaje cuando alguien usa **Leer puzle** en él. De ese mensaje, o de una imagen que me envíes, conservo el puzle y el enlace de Discord a la imagen, que vence. Nunca guardo el mensaje ni la imagen.",
    "Otras personas pueden ver tu nombre y tus resultados en `/today`, `/leaderboard`, `/stats`, la publicación diaria, mis anuncios y sus propios resultados, y los moderadores de un servidor pueden ver la repetición de los puzles diarios que cuentan en él. Sus administradores pueden descargar los resultados logrados allí, con tu nombre y tu ID de Discord.",
    "Las partidas que no son de puzles diarios se eliminan tras 30 días de inactividad, y los datos de un servidor, 30 días después de que me quiten de él.",
    "Si alguien más puede tener uno de tus enlaces al tablero, `/privacy cancel-links` los cancela todos.",
    "`/privacy export` te entrega todo lo que guardo y `/privacy delete` lo elimina. Para cualquier otra cosa, habla con quien mantiene este bot.",
  ].join("\n"),
  "privacy.confirm":
    "**¿Eliminar todos tus datos?** Tu nombre y tus partidas, puntos, racha y ajustes se eliminarán de todos los servidores y no se podrán recuperar. Tus enlaces al tablero dejarán de funcionar.\nPara que el juego sea justo, conservo por un tiempo unos pocos registros codificados y sin tu nombre: qué puzles viste y que tus enlaces están cancelados (hasta 30 días), y los vetos que tengas (hasta que se levanten).",
  "privacy.keep": "Conservar mis datos",
  "privacy.delete": "Eliminar todo",
  "privacy.deleted": "Se eliminaron tus datos.",
  "privacy.notDeleted": "No se eliminó nada.",
  "privacy.linksCancelled":
    "Tus enlaces al tablero ya no funcionan en ningún dispositivo. Tus partidas siguen guardadas, y `/resume` te da un enlace nuevo.",
  "privacy.exporting": "Todavía estoy preparando tu última exportación. Llegará enseguida.",
  "privacy.exportedPart": ({ number, isLast }) =>
    `Parte ${number} de tus datos, que no caben en un solo archivo. ${isLast ? "Es la última. Une las partes en orden y descomprime el resultado." : "Aún quedan más."}`,
  "privacy.exported": "Esto es todo lo que guardo sobre ti.",

  "setup.done": "La publicación diaria está configurada",
  "setup.stopped":
    "La publicación diaria está detenida. Los puntos y los ajustes se conservan, y `/dailygrid setup` sin opciones la reanuda.",
  "setup.needsManageServer": "Para eso necesitas el permiso Administrar servidor.",
  "setup.notSaved": ({ problem }) => `No se guardó nada. ${problem}`,
  "setup.movesDate": ({ from, to, time }) =>
    `Con esa zona horaria, este servidor pasaría de inmediato del ${longDate(from)} al ${longDate(to)}, sin vuelta atrás. Los puzles de hoy seguirían abiertos hasta el ${time}, y nadie perdería su racha por no resolverlos. No se guardará nada hasta que lo confirmes.`,
  "setup.moveDate": ({ date }) => `Pasar al ${longDate(date)}`,
  "setup.lateInDay":
    "Los puzles cierran a medianoche, así que quedarían menos de 12 horas para jugarlos. Te conviene publicar más temprano.",
  "setup.cannotPing":
    "Ese rol no recibirá avisos hasta que permitas que cualquiera lo mencione o me des el permiso Mencionar @everyone, @here y todos los roles.",
  "setup.noHistory":
    "Sin el permiso Leer el historial de mensajes en ese canal, no puedo buscar mi propia publicación después de estar mucho tiempo sin conexión, y podría enviarla dos veces.",
  "setup.cannotShare":
    "Sin el permiso Enviar mensajes en hilos en ese canal, no puedo poner los resultados compartidos en el hilo del día.",
  "setup.overtaken": "La configuración volvió a cambiar después, así que este botón ya no sirve.",
  "setup.startedAgain": "La publicación diaria se reanudó",
  "setup.stillStopped": "Guardado. La publicación diaria sigue detenida",
  "setup.start": "Reanudar la publicación",
  "setup.noPingButton": ({ problem }) =>
    `La publicación no tendrá botón para que los miembros se pongan el rol de avisos. ${problem}`,

  "channel.lacksPermissions": ({ missing }) =>
    `En ese canal me ${plural(missing.length, "falta el permiso", "faltan los permisos")} ${list(missing.map((name) => PERMISSIONS[name]))}. ${plural(missing.length, "Actívalo")} en Editar canal, Permisos.`,
  "channel.notInThread": "No estoy en ese hilo privado. Mencióname ahí para que pueda entrar.",
  "channel.tagNeedsForum":
    "Solo los foros tienen etiquetas. Omite la opción «tag» o elige un foro como canal.",
  "channel.unknownTag": ({ text, tags }) =>
    tags.length > 0
      ? `Ese foro no tiene ninguna etiqueta llamada «${text}». Elige ${list(tags, "o")}, o escribe «none» para no usar ninguna.`
      : "Ese foro no tiene etiquetas.",
  "channel.needsTag": ({ tags }) =>
    tags.length > 0
      ? `Ese foro exige una etiqueta en cada publicación. Indica una en la opción «tag» del comando «setup»: ${list(tags, "o")}.`
      : "Ese foro exige una etiqueta en cada publicación y no tiene ninguna que yo pueda usar. Agrega una que no sea solo para moderadores.",
  "channel.moderatedTag":
    "Esa etiqueta es solo para moderadores. Elige otra o dame ahí el permiso Administrar hilos.",

  "role.deleted": "Ese rol se eliminó.",
  "role.managed": "Ese rol pertenece a una aplicación o a una suscripción, así que nadie puede asignarlo.",
  "role.powerful":
    "Ese rol tiene poderes de moderación en el servidor o en algún canal, como administrar, banear o mencionar a todos. Solo asigno roles que no tengan ninguno.",
  "role.beyondAdmin":
    "Tú no podrías asignar ese rol: necesitas el permiso Administrar roles y un rol que esté por encima de él.",
  "role.noPermission":
    "Me falta el permiso Administrar roles. Dáselo a mi rol en Ajustes del servidor, Roles.",
  "role.tooHigh":
    "Ese rol no está por debajo del mío. Arrastra mi rol por encima de él en Ajustes del servidor, Roles.",
  "role.opensChannels": "Da acceso a un canal privado.",
  "role.usedTwice": "El rol de campeón y el rol de avisos deben ser distintos.",
  "role.needsManageRoles": "Para eso necesitas el permiso Administrar roles.",
  "role.tooMany":
    "Este servidor ya tiene todos los roles que permite Discord. Elimina uno y vuelve a presionar.",
  "role.unseen": "Puede que dé acceso a canales que yo no veo.",
  "role.pingWaits": ({ role, doubt }) =>
    `Los miembros no pueden ponerse ${role} hasta que un administrador lo confirme. ${doubt}`,
  "role.championWaits": ({ role, doubt }) =>
    `No daré ${role} a quien gane hasta que un administrador lo confirme. ${doubt}`,
  "role.howToConfirm":
    "Confirma un rol solo si cualquier miembro puede tener acceso a todo lo que ese rol permite ver, ahora o más adelante. Si tienes dudas, puedo crear otro en su lugar: no dará acceso a nada y empezará sin miembros.",
  "role.whoConfirms":
    "Quien tenga los permisos Administrar servidor y Administrar roles puede hacerlo en `/dailygrid status`.",
  "role.pingConfirm": "Confirmar el rol de avisos",
  "role.championConfirm": "Confirmar el rol de campeón",
  "role.pingMake": "Crear un rol de avisos",
  "role.championMake": "Crear un rol de campeón",
  "role.pingName": "Puzles diarios",
  "role.championName": "Campeón de puzles",
  "role.confirmed": ({ role }) => `${role} queda confirmado.`,
  "role.made": ({ role }) =>
    `Creé el rol ${role}. Puedes cambiarle el nombre o el color en Ajustes del servidor, Roles.`,
  "role.buttonComing": "Cada nueva publicación tendrá un botón para que los miembros se lo pongan.",
  "role.waitsOnPost": "Administradores: hay un rol en espera hasta que se confirme en `/dailygrid status`.",
  "role.buttonNeedsRole": "El botón da a los miembros el rol de avisos, así que elige también un rol.",

  "ping.button": "Avisos sí/no",
  "ping.taken": ({ role }) =>
    `🔔 Ahora tienes ${role}, así que recibirás un aviso con la publicación de cada día. Para dejar de recibirlos, vuelve a presionar el botón.`,
  "ping.dropped": ({ role }) =>
    `🔕 Ya no tienes ${role}, así que no recibirás avisos de la publicación diaria.`,
  "ping.notOffered": "Este servidor ya no permite que los miembros se pongan su rol de avisos.",
  "ping.unconfirmed":
    "No puedo asignar este rol hasta que un administrador lo confirme. Pídele a uno que use /dailygrid status.",
  "ping.unavailable":
    "En este momento no puedo cambiar ese rol. Un administrador puede ver el motivo con /dailygrid status.",
  "ping.reason": "Presionó el botón de avisos de la publicación diaria.",
  "champion.reason": "Este rol es para quien ganó los puzles de la semana pasada.",
  "role.makingReason": ({ admin }) => `${admin} pidió este rol.`,

  "status.cannotPost": ({ problem }) => `La próxima publicación fallará. ${problem}`,
  "status.pingRoleDeleted":
    "El rol de avisos se eliminó. Elige otro con el comando «setup», o @everyone para no usar ninguno.",
  "status.pingButtonFails": ({ problem }) =>
    `Los miembros no pueden ponerse ni quitarse el rol de avisos. ${problem}`,
  "status.championFails": ({ problem }) => `No puedo transferir el rol de campeón. ${problem}`,
  "status.championRefused": ({ code }) =>
    `La última vez, Discord no permitió transferir el rol de campeón (error ${code}). Lo reintento cada hora y cada vez que se usa el comando «setup».`,
  "status.tag": ({ tag }) => `**Etiqueta:** ${tag}`,
  "status.pingButton": ({ isOn }) => `**Botón de avisos:** ${yesOrNo(isOn)}`,
  "status.champion": ({ role }) => `**Rol de campeón:** ${role}`,
  "status.channel": ({ channel }) => `**Canal:** ${channel}`,
  "status.time": ({ time, zone }) => `**Hora:** ${time} ${zone}`,
  "status.puzzles": ({ kinds }, { title }) => `**Puzles:** ${list(kinds.map(title))}`,
  "status.extras": ({ role, thread, preview }) =>
    `**Avisos:** ${role ?? "a nadie"}${thread === null ? "" : ` · **Hilo:** ${yesOrNo(thread)}`} · **Vista previa:** ${yesOrNo(preview)}`,
  "status.language": ({ name }) => `**Idioma:** ${name}`,
  "status.next": ({ time }) => `**Próxima publicación:** ${time}`,
  "status.stopped": "**Próxima publicación:** ninguna, porque la publicación diaria está detenida.",
  "status.sent": ({ date, channel }) => `✅ Se envió la publicación del ${longDate(date)} a ${channel}.`,
  "status.pending": ({ date }) => `⏳ La publicación del ${longDate(date)} está pendiente de envío.`,
  "status.failed": ({ date }) => `❌ Falló la publicación del ${longDate(date)}.`,
  "status.wentElsewhere": ({ date, channel }) =>
    `La publicación del ${longDate(date)} se envió a ${channel}, antes del cambio de canal.`,
  "status.lost": ({ date }) =>
    `La publicación del ${longDate(date)} se eliminó o ya no puedo acceder a ella.`,
  "status.howToPost": ({ channel }) => `Para tener la de hoy en ${channel}, usa \`/dailygrid post\`.`,
  "status.lastTry": ({ problem }) => `En mi último intento: ${problem}`,

  "help.start": ({ kind }) =>
    `🧩 Puzles nuevos cada día. Empieza con \`/${kind} daily\`, o elige uno abajo para ver cómo se juega.\n🏆 Gana quien lo resuelve más rápido y sin pistas. Mira quién va primero con \`/today\` y \`/leaderboard\`.\n💡 Gana rapidez con \`/learn\` y retoma una partida con \`/resume\`.`,
  "help.button.points": "Puntos",
  "help.button.friends": "Con amigos",
  "help.button.more": "Más",
  "help.firstStep": "Un primer paso",
  "help.solved": "Resuelto",
  "help.exampleAlt": ({ kind, board }, { noun }) => `Un ${noun(kind)} de ejemplo. ${board}`,
  "help.points": (n) =>
    `Un puzle diario vale ${n.easy}, ${n.medium} o ${n.hard} puntos, y la dificultad sube de lunes a domingo. El tiempo desempata.\nUna pista cuesta el ${n.hintPercent}%, y enviar una respuesta incorrecta con el comando \`submit\`, el ${n.wrongPercent}%. Los errores en el tablero no restan.\nTienes un intento y, si empiezas ese día, hasta ${n.graceHours} horas después de medianoche para terminar.\nPracticar sin pistas da ${n.practicePoints} puntos, ${n.practicePerDay} veces al día.\n🔥 Cualquier puzle diario mantiene tu racha. Cada ${n.daysPerFreeze} días ganas un protector de racha, que cubre un día sin jugar. Puedes guardar ${n.maxFreezes}.`,
  "help.friends": ({ kind, hintSeconds, max }) =>
    `\`/${kind} race\` da a todos el mismo puzle nuevo a la vez. Cada pista suma ${hintSeconds} segundos.\n\`/${kind} together\` reúne a un máximo de ${max} personas en un tablero.\n\`/${kind} challenge\` publica un puzle para que los demás registren su tiempo.\nLos demás puzles también tienen estos modos. Ninguno da puntos.`,
  "help.more": ({ kind }) =>
    `¿No avanzas con un puzle de otro lugar? Envía una foto con \`/${kind} solve\` y recibe una pista. No revela el de hoy.\n\`/stats\` muestra tus estadísticas, y \`/champions\`, a los ganadores anteriores.\nEn \`/settings\` eliges un recordatorio o tu idioma.\n\`/privacy export\` y \`/privacy delete\` son para tus datos.\nLos administradores activan la publicación diaria con \`/dailygrid setup\`, y pueden reportar cualquier problema a quien mantiene este bot.`,
};
