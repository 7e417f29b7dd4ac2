import type { AnyScene } from "../../puzzles/kinds.ts";
import type { Painter } from "../painter.ts";
import { maze } from "./maze.ts";
import { takuzu } from "./takuzu.ts";
import { tango } from "./tango.ts";
import { traintracks } from "./traintracks.ts";

/** A kind without a painter does not compile. */
const painters: { readonly [Scene in AnyScene as Scene["kind"]]: Painter<Scene> } = {
  tango,
  takuzu,
  traintracks,
  maze,
};

export const painterOf = (kind: AnyScene["kind"]): Painter<AnyScene> => painters[kind];
