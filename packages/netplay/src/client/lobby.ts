// Each of these rejects with an error that `failureOf` explains.
import * as v from "valibot";
import { type Listing, listingSchema } from "../lobby-protocol.ts";
import { askForRoom, type LobbyAccess, readAnswer, send } from "./request.ts";

const codeSchema = v.object({ code: v.string() });

/** Makes a room in which the host's seat waits, and gives its code. Asking twice before joining makes one room. */
export async function createRoom(
  access: LobbyAccess,
  { title = "", password = "" }: { title?: string; password?: string } = {},
): Promise<string> {
  return v.parse(codeSchema, await askForRoom(access, { type: "create", title, password })).code;
}

/** Finds a seat among strangers, and gives the room's code. */
export async function findQuickMatch(access: LobbyAccess): Promise<string> {
  return v.parse(codeSchema, await askForRoom(access, { type: "quick" })).code;
}

/** The game's rooms, with the open ones first. */
export async function listRooms(access: LobbyAccess): Promise<Listing[]> {
  return v.parse(v.array(listingSchema), await readAnswer(await send(access, "rooms")));
}
