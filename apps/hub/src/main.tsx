import { mountPage } from "@carom/shell";
import { Arcade } from "./Arcade.tsx";

mountPage(<Arcade />);
