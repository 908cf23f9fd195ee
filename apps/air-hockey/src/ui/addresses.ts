import { hrefOf, type Route } from "@carom/shell";
import { rules } from "../rules/index.ts";

export const MENU: string = hrefOf({ name: "game", game: rules.id });
export const LOBBY: string = hrefOf({ name: "lobby", game: rules.id });
export const roomAt = (code: string): Route => ({ name: "room", game: rules.id, code });
