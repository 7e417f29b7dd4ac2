// The local Discord refuses whatever passes one of Discord's limits, and the stage fails a test on any refusal.
import { expect, test } from "vitest";
import { commands } from "../../commands/index.ts";
import { fetchApplication } from "../../src/discord/application.ts";
import { isRegistered, registerCommands } from "../../src/discord/registration.ts";
import { inEnglish } from "../../src/kinds/parts/english.ts";
import { LANGUAGES, loadLanguage } from "../../src/kinds/parts/languages.ts";
import { kinds } from "../../src/library/index.ts";
import { englishIn } from "../support/english.ts";
import { textOf, useStage } from "../support/stage.ts";

const stage = useStage({ web: true });
const [german, spanish, french] = await Promise.all(["de", "es", "fr"].map(loadLanguage));

function speaker(locale: string, options = {}) {
  const seat = stage.member("Ada", stage.guild, options);
  seat.user.locale = locale;
  return seat;
}

test("a private reply follows the player's Discord language, until they choose another", async () => {
  const ada = speaker("es-419");
  const settings = (values) => textOf(ada.command("settings", values));
  expect(await settings({})).toContain(spanish("settings.noReminder"));
  expect(await settings({ language: "fr" })).toContain(french("settings.noReminder"));
  await stage.restart();
  expect(await settings({})).toContain(french("settings.noReminder"));
  ada.user.locale = "ja";
  expect(await settings({ language: "auto" })).toContain(inEnglish("settings.noReminder"));
});

test("a post and a lobby are in the server's language, and the boards that they open in the player's", async () => {
  await stage.setUp({ language: "de" });
  const ada = speaker("fr");
  const post = stage.guild.channel.messages.findLast(({ ephemeral }) => !ephemeral);
  expect(post.text).toContain("Mittwoch");
  const board = (await ada.press(post, german("button.play", { kind: "tango" }))).message;
  expect(board.buttons.map(({ label }) => label)).toContain(french("button.openBoard"));
  const lobby = (await ada.command("maze race")).message;
  expect(lobby.buttons.map(({ label }) => label)).toContain(german("button.join"));
});

test("a second start registers nothing, though some words are the same in two languages", async () => {
  const application = await fetchApplication(stage.discord);
  expect(german("kind.title", { kind: "tango" })).toBe(inEnglish("kind.title", { kind: "tango" }));
  expect((await registerCommands(stage.discord, { application, commands })).hasChanged).toBe(false);
});

test("a change to a translation alone is registered", async () => {
  const application = await fetchApplication(stage.discord);
  const [first, ...others] = commands;
  const description_localizations = { ...first.definition.description_localizations, de: "Veraltet" };
  const outdated = { ...first, definition: { ...first.definition, description_localizations } };
  await registerCommands(stage.discord, { application, commands: [outdated, ...others] });
  expect(await isRegistered(stage.discord, { application, commands })).toBe(false);
  await stage.restart();
  expect(await isRegistered(stage.discord, { application, commands })).toBe(true);
});

test.each(["de", "es-ES", "fr", "pt-BR"])(
  "in %s, a suggestion's label does as well as its value",
  async (locale) => {
    const ada = speaker(locale, { manageServer: true });
    await ada.command("dailygrid setup", { channel: stage.guild.channel });
    const asked = [
      ["leaderboard", "when"],
      ["maze daily", "date"],
      ["dailygrid setup", "puzzles"],
    ];
    for (const [command, option] of asked) {
      // Every fourth reaches days, weeks and months, within the limit on one player's commands.
      const choices = (await ada.autocomplete(command, option, "")).filter((_, index) => index % 4 === 0);
      expect(choices.length).toBeGreaterThan(2);
      for (const { name, value } of choices) {
        const answer = (sent) => textOf(ada.command(command, { [option]: sent }));
        expect(await answer(name)).toBe(await answer(value));
      }
    }
  },
);

test.each([
  ["de", "rechts", "unten"],
  ["es-ES", "derecha", "abajo"],
  ["fr", "à droite", "bas"],
  ["pt-BR", "Direita", "baixo"],
])("in %s, a maze is corrected with the sides %s and %s", async (locale, right, down) => {
  const ada = speaker(locale);
  const { code } = kinds.find(({ name }) => name === "maze").examples;
  async function corrected(entries) {
    const { message } = await ada.commandOn(ada.say(code), "Read puzzle");
    const { modal } = await ada.press(message, message.buttons.at(-1));
    const { text, files } = (await ada.submit(modal, entries)).message;
    expect(text).not.toContain("✏️");
    return files[0].bytes;
  }
  expect(await corrected({ walls: `0,0 ${down}; 0,1 ${right}`, marks: right })).toEqual(
    await corrected({ walls: "0,0 down; 0,1 right", marks: "right" }),
  );
});

const WORDED = ["content", "title", "description", "label", "name", "value", "text", "placeholder"];

/** Every text in a message or a form, however deep. */
const textsIn = (part) =>
  Object.entries(part ?? {}).flatMap(([key, value]) =>
    typeof value === "object" ? textsIn(value) : WORDED.includes(key) ? [String(value)] : [],
  );

const textsOf = ({ content, embeds, buttons, files }) =>
  textsIn({ content, embeds, buttons, files: files.map(({ alt }) => ({ text: alt })) });

/** Runs commands, and presses each sort of button that it comes upon once for each command. */
class Explorer {
  texts = [];
  pressed = new Set();

  constructor(seat) {
    this.seat = seat;
  }

  async run(command, values) {
    const { message } = await this.seat.command(command, values);
    await this.explore(message, command);
    return message;
  }

  async explore(message, origin) {
    this.texts.push(...textsOf(message.latest));
    for (const { customId, disabled } of message.latest.buttons) {
      // Ids of games and the numbers of cells and pages tell no two sorts apart.
      const sort = `${origin} ${customId?.split(":").filter((part) => /^[a-z-]{2,10}$/.test(part))}`;
      if (!customId || disabled || this.pressed.has(sort)) continue;
      this.pressed.add(sort);
      stage.pass(5);
      const outcome = await this.seat.pressRaw(message, customId);
      if (outcome.type === "modal") this.texts.push(...textsIn(outcome.modal.body));
      else await this.explore(outcome.message, origin);
    }
  }
}

test.each(LANGUAGES.filter((language) => language !== "en"))(
  "in %s, replies fit Discord's limits uncut, and hold no English",
  async (language) => {
    const locale = language === "es" ? "es-ES" : language;
    const role = stage.guild.addRole("Gelb");
    const setup = { channel: stage.guild.channel, language, role, thread: true };
    for (const { name, examples } of kinds) {
      const player = new Explorer(speaker(locale, { manageServer: true }));
      await player.run("dailygrid setup", setup);
      await player.seat.command(`${name} daily`);
      stage.pass(300);
      for (const answer of ["?", (await stage.daily(name)).answer])
        await player.run(`${name} submit`, { answer });
      for (const action of ["solve", "play"]) await player.run(`${name} ${action}`, { code: examples.code });
      await player.run(`${name} solve`, { code: "?" });
      expect(player.pressed.size).toBeGreaterThan(10);
      expect(player.texts.filter((text) => text.endsWith("…") || englishIn(text).length > 0)).toEqual([]);
    }

    const moderators = stage.guild.addRole("Mods", { permissions: ["ModerateMembers"] });
    const member = new Explorer(speaker(locale, { manageServer: true, roles: [moderators] }));
    await member.seat.command("tango daily");
    stage.pass(300);
    await member.run("tango submit", { answer: (await stage.daily("tango")).answer });
    await stage.tickAt("2026-06-15T10:00");
    const plain = ["help", "stats", "settings", "resume", "champions", "tango challenge", "maze race"];
    for (const command of [...plain, "privacy policy", "dailygrid status"]) await member.run(command);
    for (const by of ["points", "wins", "time", "streak"])
      await member.run("leaderboard", { period: "all", by });
    for (const action of ["review", "strike", "restore"])
      await member.run(`moderate ${action}`, { player: member.seat.user, date: "2026-06-10" });
    for (const action of ["bar", "unbar"])
      await member.run(`moderate ${action}`, { player: member.seat.user });
    await member.run("privacy delete");
    const texts = [...member.texts, ...stage.guild.channel.messages.flatMap(({ latest }) => textsOf(latest))];
    expect(texts.filter((text) => text.endsWith("…") || englishIn(text).length > 0)).toEqual([]);
  },
);
