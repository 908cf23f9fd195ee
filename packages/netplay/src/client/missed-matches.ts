// Each of these rejects with an error that `failureOf` explains.
import * as v from "valibot";
import { type MatchRecord, toMatchRecord, type WireMatchRecord } from "../match-record.ts";
import { type LobbyAccess, readAnswer, send } from "./request.ts";

/** A long match's recording is megabytes. */
const DOWNLOAD_TIMEOUT_MS = 60_000;

/** A record in a later format is left on the server, for a later page to fetch. */
const isRecord = (answer: unknown): answer is WireMatchRecord =>
  v.is(v.object({ version: v.literal(1) }), answer);

const pathOf = (matchId: string): string => `missed-matches/${encodeURIComponent(matchId)}`;

/** The player's finished matches whose records they have not acknowledged, oldest first. They may have some already. */
export async function fetchMissedMatches(access: LobbyAccess): Promise<MatchRecord[]> {
  const records: MatchRecord[] = [];
  for (const id of v.parse(v.array(v.string()), await readAnswer(await send(access, "missed-matches")))) {
    const signal = AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS);
    const answer = await readAnswer(await send(access, pathOf(id), { signal }));
    if (isRecord(answer)) records.push(toMatchRecord(access.game.online, answer));
  }
  return records;
}

/** Tells the server that a missed match is stored, so that it forgets it. */
export async function acknowledgeMissedMatch(access: LobbyAccess, matchId: string): Promise<void> {
  await readAnswer(await send(access, pathOf(matchId), { method: "DELETE" }));
}
