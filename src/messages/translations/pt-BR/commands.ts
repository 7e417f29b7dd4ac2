import { sizeName } from "../../../shared/grid.ts";
import type { Permission } from "../../arguments.ts";
import type { commands as english } from "../../en/commands.ts";
import { capitalised } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { amount, either, LEVELS, list, longDate, plural } from "./grammar.ts";

const PERMISSIONS: Readonly<Record<Permission, string>> = {
  "View Channel": "Ver canal",
  "Send Messages": "Enviar mensagens",
  "Embed Links": "Inserir links",
  "Attach Files": "Anexar arquivos",
  "Read Message History": "Ver histórico de mensagens",
  "Create Posts": "Criar postagens",
  "Create Public Threads": "Criar tópicos públicos",
  "Send Messages in Threads": "Enviar mensagens em tópicos",
  "Manage Roles": "Gerenciar cargos",
};
const onOrOff = (on: boolean): string => (on ? "sim" : "não");

export const commands: Translation<typeof english> = {
  "command.dailygrid": "Gerencie a postagem diária deste servidor",
  "command.setup": "Inicie ou altere a postagem diária. As opções não preenchidas ficam como estão",
  "command.setupChannel": "Onde postar: um canal, um fórum ou um tópico. Obrigatório na primeira vez",
  "command.setupTag": "Uma tag para o tópico de cada dia em um fórum, ou none para ficar sem",
  "command.setupButton": "Mostre na postagem um botão para os membros pegarem ou tirarem o cargo de aviso",
  "command.setupChampion": "Um cargo para quem vencer cada semana. Escolha @everyone para não dar mais",
  "command.setupTime": "Quando postar, como 9h ou 21h30. O horário inicial é 09:00",
  "command.setupZone": "O fuso horário do servidor: comece a digitar uma cidade. O fuso inicial é UTC",
  "command.setupPuzzles": "Quais puzzles postar, ou todos",
  "command.setupRole": "O cargo a mencionar em cada postagem. Escolha @everyone para não mencionar ninguém",
  "command.setupThread": "Abra um tópico de conversa em cada postagem",
  "command.setupPreview":
    "Mostre as grades na postagem. Desative para ninguém estudá-las antes de o tempo começar",
  "command.setupLanguage": "O idioma da postagem e de tudo o que o servidor inteiro vê",
  "command.status": "Veja as configurações, a próxima postagem, as falhas e quanto o pessoal tem jogado",
  "command.post": "Envie agora a postagem de hoje, mesmo que ela já tenha saído",
  "command.stop": "Interrompa a postagem diária",
  "command.help": "Como jogar",
  "command.resume": "Volte a uma partida que você não terminou",
  "command.stats": "Veja o calendário de puzzles resolvidos, a sequência e os melhores tempos",
  "command.statsPlayer": "Por padrão, você. Escolha outra pessoa para ver também o placar entre vocês",
  "command.leaderboard": "Veja o ranking deste servidor",
  "command.leaderboardPeriod": "Por padrão, esta semana",
  "command.leaderboardPuzzle": "Por padrão, todos",
  "command.leaderboardBy": "Por padrão, pontos",
  "command.settings": "Veja ou altere seu lembrete, fuso horário, idioma e tabuleiros em texto",
  "command.settingsReminder":
    "Um horário, como 20h, para receber uma DM se ainda não tiver jogado. Ou digite desativar",
  "command.settingsZone": "Seu fuso horário: comece a digitar uma cidade",
  "command.settingsText": "Mostre cada tabuleiro também em texto, para leitores de tela",
  "command.settingsLanguage": "O idioma das minhas respostas privadas para você",
  "command.discordLanguage": "O mesmo do Discord",
  "command.privacy": "Seus dados",
  "command.privacyExport": "Receba um arquivo com tudo o que está guardado sobre você",
  "command.privacyDelete": "Exclua tudo o que está guardado sobre você",
  "command.privacyCancelLinks": "Cancele todos os seus links do tabuleiro",
  "command.privacyPolicy": "Leia o que é guardado e por quê",
  "command.level": "Por padrão, médio",
  "command.code": "O código do puzzle, ou as linhas dele",
  "command.picture": "Uma captura de tela ou foto do puzzle, no lugar do código",
  "command.readPuzzle": "Ler puzzle",
  "command.date": "Jogue o de um dia anterior, sem valer pontos",
  "command.submit": "Envie uma resposta completa",
  "command.answer": "Sua resposta",
  "command.submitPuzzle": "De qual puzzle é a resposta, para eu não confundir",
  "command.puzzle": ({ kind }, { title }) => `Jogue ${title(kind)}`,
  "command.daily": ({ kind }, { noun }) => `Resolva o ${noun(kind)} de hoje`,
  "command.new": ({ kind }, { noun }) => `Treine com um novo ${noun(kind)}`,
  "command.play": ({ kind }, { noun }) => `Abra um ${noun(kind)} a partir do código ou de uma imagem`,
  "command.playCode": ({ kind }, { noun }) => `Abra um ${noun(kind)} a partir do código`,
  "command.solve": ({ kind }, { noun }) => `Veja a solução de um ${noun(kind)}, explicada passo a passo`,
  "command.race": ({ kind }, { noun }) => `Aposte corrida com outras pessoas no mesmo ${noun(kind)}`,
  "command.size": ({ size }) => `Por exemplo, ${sizeName(size)}`,
  "command.allPuzzles": "Todos os puzzles",

  "suggest.date": ({ date, puzzle }) => `${capitalised(longDate(date))} (${puzzle})`,
  "suggest.today": ({ puzzle }) => `Puzzle de hoje, ${puzzle}`,
  "suggest.attempt": ({ puzzle, moves }) => `${puzzle}, ${amount(moves, "jogada feita", "jogadas feitas")}`,

  "resume.title": "**Suas partidas em andamento**",
  "resume.none": ({ kind }) =>
    `Você não tem partidas em andamento. \`/${kind} daily\` começa uma, e \`/help\` mostra as outras opções.`,

  "stats.none": "Nenhum ponto ainda. Resolva um puzzle do dia para começar.",
  "stats.alt": ({ days, longestStreak, puzzles }) =>
    [
      `Um calendário de puzzles resolvidos, em ${amount(days, "dia")} ao todo.`,
      `Maior sequência: ${amount(longestStreak, "dia")}.`,
      ...puzzles.map(
        ({ title, solved, times }) =>
          `${title}: ${amount(solved, "resolvido")}${times.map(({ level, best, median }) => `; ${LEVELS[level]}, melhor tempo ${best}, mediana ${median}`).join("")}.`,
      ),
    ].join(" "),

  "settings.reminder": ({ time }) =>
    `**Lembrete:** ${time}, por DM, se você ainda não tiver resolvido um puzzle do dia`,
  "settings.noReminder": "**Lembrete:** desativado",
  "settings.zone": ({ zone }) => `**Fuso horário:** ${zone}`,
  "settings.textBoards": ({ on }) => `**Tabuleiros em texto:** ${onOrOff(on)}`,
  "settings.language": ({ name }) => `**Idioma:** ${name}`,
  "settings.discordLanguage": "**Idioma:** o mesmo do Discord",
  "settings.footer":
    "Seu fuso horário serve para os lembretes e para jogar por DM. O lembrete se desativa sozinho se eu não conseguir mandar DM para você.",

  "privacy.policy": [
    "## Privacidade",
    "Guardo seu ID do Discord, seu nome exibido em cada servidor em que você joga, suas partidas e os tempos delas, seus pontos, os servidores em que eles contam, eventuais anulações, suspensões dos rankings e cargos de campeão, e suas configurações. Só uso isso para o jogo funcionar e não compartilho com ninguém.",
    "Só vejo uma mensagem quando alguém usa **Ler puzzle** nela. Dessa mensagem, ou de uma imagem que você me envie, guardo o puzzle e o link do Discord para a imagem, que expira. Nunca guardo a mensagem nem a imagem.",
    "Outras pessoas podem ver seu nome e seus resultados em `/today`, em `/leaderboard`, em `/stats`, na postagem diária, nos meus anúncios e nos resultados delas, e os moderadores de um servidor podem ver o replay dos puzzles do dia que contam nele. Os admins dele podem baixar os resultados obtidos ali, com seu nome e seu ID do Discord.",
    "Fora os puzzles do dia, as partidas são apagadas após 30 dias paradas, e os dados de um servidor, 30 dias depois que sou removido dele.",
    "Se você acha que outra pessoa tem um dos seus links do tabuleiro, `/privacy cancel-links` cancela todos.",
    "`/privacy export` entrega tudo o que eu guardo, e `/privacy delete` exclui tudo. Para qualquer outro assunto, fale com quem mantém este bot.",
  ].join("\n"),
  "privacy.confirm":
    "**Excluir todos os seus dados?** Seu nome, suas partidas, seus pontos, sua sequência e suas configurações serão apagados em todos os servidores, sem volta. Seus links do tabuleiro vão parar de funcionar.\nPara o jogo continuar justo, guardo alguns registros codificados e sem nome: os puzzles que você viu e o cancelamento dos links, por até 30 dias, e qualquer suspensão em um servidor, enquanto ela durar.",
  "privacy.keep": "Manter meus dados",
  "privacy.delete": "Excluir tudo",
  "privacy.deleted": "Seus dados foram excluídos.",
  "privacy.notDeleted": "Nada foi excluído.",
  "privacy.linksCancelled":
    "Seus links do tabuleiro não funcionam mais em nenhum aparelho. Suas partidas continuam guardadas, e `/resume` dá um link novo.",
  "privacy.exporting": "Ainda estou preparando sua última exportação. Ela já vai chegar.",
  "privacy.exportedPart": ({ number, isLast }) =>
    `Parte ${number} dos seus dados, que não cabem em um arquivo só. ${isLast ? "Esta é a última. Junte as partes em ordem e descompacte o resultado." : "Ainda vem mais."}`,
  "privacy.exported": "Isto é tudo o que eu guardo sobre você.",

  "setup.done": "A postagem diária está configurada",
  "setup.stopped":
    "A postagem diária foi interrompida. Os pontos e as configurações continuam guardados, e `/dailygrid setup` sem opções ativa tudo de novo.",
  "setup.needsManageServer": "Para isso, você precisa da permissão Gerenciar servidor.",
  "setup.notSaved": ({ problem }) => `Nada foi salvo. ${problem}`,
  "setup.movesDate": ({ from, to, time }) =>
    `Esse fuso horário faria o servidor passar agora mesmo de ${longDate(from)}, para ${longDate(to)}, sem poder voltar. Os puzzles de hoje continuariam valendo até ${time}, e ninguém perderia a sequência por não jogar. Nada é salvo sem a sua confirmação.`,
  "setup.moveDate": ({ date }) => `Passar para ${longDate(date)}`,
  "setup.lateInDay":
    "Os puzzles se encerram à meia-noite, então sobram menos de 12 horas para jogar. Que tal um horário mais cedo?",
  "setup.cannotPing":
    "Esse cargo só será avisado quando você permitir que qualquer um o mencione, ou me der a permissão de mencionar todos os cargos.",
  "setup.noHistory":
    "Sem a permissão Ver histórico de mensagens nesse canal, não consigo procurar minha própria postagem depois de uma queda longa, e posso acabar postando duas vezes.",
  "setup.cannotShare":
    "Sem a permissão Enviar mensagens em tópicos nesse canal, não consigo pôr os resultados compartilhados no tópico do dia.",
  "setup.overtaken": "A configuração foi refeita depois disso, então este botão não vale mais.",
  "setup.startedAgain": "A postagem diária foi retomada",
  "setup.stillStopped": "Salvo. A postagem diária continua interrompida",
  "setup.start": "Retomar a postagem",
  "setup.noPingButton": ({ problem }) =>
    `A postagem não tem botão para os membros pegarem o cargo de aviso. ${problem}`,

  "channel.lacksPermissions": ({ missing }) =>
    `Não tenho ${plural(missing.length, "a permissão", "as permissões")} ${list(missing.map((each) => PERMISSIONS[each]))} nesse canal. Libere em Editar canal, Permissões.`,
  "channel.notInThread": "Não estou nesse tópico privado. Basta me mencionar nele para eu entrar.",
  "channel.tagNeedsForum": "Só fóruns têm tags. Deixe a opção tag em branco ou escolha um fórum como canal.",
  "channel.unknownTag": ({ text, tags }) =>
    tags.length > 0
      ? `Esse fórum não tem nenhuma tag chamada "${text}". Escolha ${either(tags)}, ou digite none para não usar nenhuma.`
      : "Esse fórum não tem tags.",
  "channel.needsTag": ({ tags }) =>
    tags.length > 0
      ? `Esse fórum exige uma tag em toda postagem. Escolha uma na opção tag de /dailygrid setup: ${either(tags)}.`
      : "Esse fórum exige uma tag em toda postagem e não tem nenhuma que eu possa usar. Crie uma que não seja só para moderadores.",
  "channel.moderatedTag":
    "Só moderadores podem usar essa tag. Escolha outra ou me dê a permissão Gerenciar tópicos nesse fórum.",

  "role.deleted": "Esse cargo foi excluído.",
  "role.managed": "Esse cargo pertence a um aplicativo ou a uma assinatura, então ninguém pode atribuí-lo.",
  "role.powerful":
    "Esse cargo tem poderes de moderação no servidor ou em um canal, como gerenciar, banir ou mencionar todo mundo. Só atribuo cargos sem nenhum desses poderes.",
  "role.beyondAdmin":
    "Nem você poderia atribuir esse cargo: para isso é preciso ter a permissão Gerenciar cargos e um cargo acima dele.",
  "role.noPermission":
    "Não tenho a permissão Gerenciar cargos. Ative essa permissão no meu cargo em Configurações do servidor, Cargos.",
  "role.tooHigh":
    "Esse cargo não está abaixo do meu. Arraste o meu para cima dele em Configurações do servidor, Cargos.",
  "role.opensChannels": "Ele dá acesso a um canal privado.",
  "role.usedTwice": "O cargo de campeão e o cargo de aviso têm que ser diferentes.",
  "role.needsManageRoles": "Para isso, você precisa da permissão Gerenciar cargos.",
  "role.tooMany":
    "Este servidor já tem o máximo de cargos que o Discord permite. Exclua um e aperte de novo.",
  "role.unseen": "Ele pode dar acesso a canais que eu não vejo.",
  "role.pingWaits": ({ role, doubt }) =>
    `Os membros só poderão pegar ${role} depois que um admin o confirmar. ${doubt}`,
  "role.championWaits": ({ role, doubt }) =>
    `Só darei ${role} a quem vencer depois que um admin o confirmar. ${doubt}`,
  "role.howToConfirm":
    "Só confirme um cargo se qualquer membro puder entrar em tudo o que ele abre, agora ou depois. Na dúvida, deixe que eu crie outro para usar no lugar. Ele não abrirá nada e começará sem membros.",
  "role.whoConfirms":
    "Quem tiver as permissões Gerenciar servidor e Gerenciar cargos pode fazer isso em `/dailygrid status`.",
  "role.pingConfirm": "Confirmar o cargo de aviso",
  "role.championConfirm": "Confirmar o cargo de campeão",
  "role.pingMake": "Criar um cargo de aviso",
  "role.championMake": "Criar um cargo de campeão",
  "role.pingName": "Puzzles do dia",
  "role.championName": "Campeão dos puzzles",
  "role.confirmed": ({ role }) => `${role} foi confirmado.`,
  "role.made": ({ role }) =>
    `Criei ${role}. Você pode mudar o nome ou a cor em Configurações do servidor, Cargos.`,
  "role.buttonComing": "Cada nova postagem terá um botão para os membros pegarem esse cargo.",
  "role.waitsOnPost": "Admins: há um cargo aguardando confirmação em `/dailygrid status`.",
  "role.buttonNeedsRole": "O botão dá aos membros o cargo de aviso, então escolha também um cargo.",

  "ping.button": "Receber avisos",
  "ping.taken": ({ role }) =>
    `🔔 Agora você tem ${role} e vai receber um aviso a cada postagem diária. Aperte o botão de novo para parar.`,
  "ping.dropped": ({ role }) =>
    `🔕 Você não tem mais ${role}, então não vai receber o aviso da postagem diária.`,
  "ping.notOffered": "Este servidor não deixa mais os membros pegarem o cargo de aviso.",
  "ping.unconfirmed":
    "Só posso atribuir este cargo depois que um admin o confirmar. Peça para um deles usar /dailygrid status.",
  "ping.unavailable":
    "Não consigo alterar esse cargo agora. Um admin pode ver o motivo com /dailygrid status.",
  "ping.reason": "A pessoa apertou o botão de aviso na postagem diária.",
  "champion.reason": "Este cargo vai para quem venceu os puzzles da semana passada.",
  "role.makingReason": ({ admin }) => `${admin} pediu este cargo.`,

  "status.cannotPost": ({ problem }) => `A próxima postagem vai falhar. ${problem}`,
  "status.pingRoleDeleted":
    "O cargo de aviso foi excluído. Escolha outro na configuração, ou @everyone para ficar sem.",
  "status.pingButtonFails": ({ problem }) =>
    `Os membros não conseguem pegar nem tirar o cargo de aviso. ${problem}`,
  "status.championFails": ({ problem }) => `Não consigo repassar o cargo de campeão. ${problem}`,
  "status.championRefused": ({ code }) =>
    `Da última vez, o Discord se recusou a repassar o cargo de campeão, com o erro ${code}. Tento de novo a cada hora e sempre que a configuração é refeita.`,
  "status.tag": ({ tag }) => `**Tag:** ${tag}`,
  "status.pingButton": ({ isOn }) => `**Botão de aviso:** ${onOrOff(isOn)}`,
  "status.champion": ({ role }) => `**Cargo de campeão:** ${role}`,
  "status.channel": ({ channel }) => `**Canal:** ${channel}`,
  "status.time": ({ time, zone }) => `**Horário:** ${time} ${zone}`,
  "status.puzzles": ({ kinds }, { title }) => `**Puzzles:** ${list(kinds.map(title))}`,
  "status.extras": ({ role, thread, preview }) =>
    `**Avisar:** ${role ?? "ninguém"}${thread === null ? "" : ` · **Tópico:** ${onOrOff(thread)}`} · **Prévia:** ${onOrOff(preview)}`,
  "status.language": ({ name }) => `**Idioma:** ${name}`,
  "status.next": ({ time }) => `**Próxima postagem:** ${time}`,
  "status.stopped": "**Próxima postagem:** nenhuma, pois as postagens foram interrompidas.",
  "status.sent": ({ date, channel }) => `✅ A postagem de ${longDate(date)}, foi enviada para ${channel}.`,
  "status.pending": ({ date }) => `⏳ A postagem de ${longDate(date)}, está aguardando envio.`,
  "status.failed": ({ date }) => `❌ A postagem de ${longDate(date)}, falhou.`,
  "status.wentElsewhere": ({ date, channel }) =>
    `A postagem de ${longDate(date)}, foi para ${channel}, antes da troca de canal.`,
  "status.lost": ({ date }) =>
    `A postagem de ${longDate(date)}, foi excluída ou não tenho mais acesso a ela.`,
  "status.howToPost": ({ channel }) => `Para enviar a de hoje para ${channel}, use \`/dailygrid post\`.`,
  "status.lastTry": ({ problem }) => `Na minha última tentativa: ${problem}`,

  "help.start": ({ kind }) =>
    `🧩 Puzzles novos todo dia. Comece com \`/${kind} daily\`, ou escolha um abaixo para ver como se joga.\n🏆 Vence quem resolve mais rápido e sem dicas. Veja quem lidera com \`/today\` e \`/leaderboard\`.\n💡 Melhore com \`/learn\`, e retome uma partida com \`/resume\`.`,
  "help.button.points": "Pontos",
  "help.button.friends": "Com amigos",
  "help.button.more": "Mais",
  "help.firstStep": "Primeiro passo",
  "help.solved": "Resolvido",
  "help.exampleAlt": ({ kind, board }, { noun }) => `Um exemplo de ${noun(kind)} resolvido. ${board}`,
  "help.points": (n) =>
    `Um puzzle do dia vale ${n.easy}, ${n.medium} ou ${n.hard} pontos, e a dificuldade sobe de segunda a domingo. O tempo desempata.\nUma dica custa ${n.hintPercent}%, e uma resposta errada no comando \`submit\`, ${n.wrongPercent}%. Errar no tabuleiro não custa nada.\nÉ uma tentativa só. Se começar no dia, dá para terminar até ${n.graceHours} horas após a meia-noite.\nTreinar sem dicas rende ${n.practicePoints} pontos, ${n.practicePerDay} vezes por dia.\n🔥 Qualquer puzzle do dia mantém sua sequência. A cada ${n.daysPerFreeze} dias você ganha uma proteção, que cobre um dia perdido. Dá para guardar ${n.maxFreezes}.`,
  "help.friends": ({ kind, hintSeconds, max }) =>
    `\`/${kind} race\` dá a todos o mesmo puzzle novo ao mesmo tempo. Cada dica acrescenta ${hintSeconds} segundos.\n\`/${kind} together\` reúne até ${max} pessoas em um tabuleiro.\n\`/${kind} challenge\` posta um puzzle para o pessoal disputar o melhor tempo.\nOutros puzzles também têm esses modos. Nenhum vale pontos.`,
  "help.more": ({ kind }) =>
    `Travou em um puzzle de outro lugar? Mande uma foto para \`/${kind} solve\` e receba uma dica. O de hoje não é revelado.\n\`/stats\` mostra suas estatísticas, e \`/champions\`, os campeões anteriores.\nEm \`/settings\` você escolhe um lembrete ou seu idioma.\n\`/privacy export\` e \`/privacy delete\` são para os seus dados.\nAdmins ativam a postagem diária com \`/dailygrid setup\`, e podem falar de qualquer problema com quem mantém este bot.`,
};
