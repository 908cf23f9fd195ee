import { Preference } from "@carom/storage";
import * as v from "valibot";

/** Whether other people's emotes are hidden in rooms. */
export const emotesMuted: Preference<boolean> = new Preference("emotes-muted", v.boolean(), false);
