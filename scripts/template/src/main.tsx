import { playAlone } from "@carom/shell";
import { manifest } from "./manifest.ts";

playAlone(manifest);
