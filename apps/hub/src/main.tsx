import { mountPage } from "@carom/shell";
import { Arcade } from "./Arcade.tsx";
import { goOffline } from "./offline.ts";

mountPage(<Arcade />);
if (import.meta.env.PROD) addEventListener("load", () => void goOffline());
