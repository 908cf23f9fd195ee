import { mountPage } from "@carom/shell";
import { App } from "./App.tsx";
import { registerServiceWorker } from "./service-worker.ts";

mountPage(<App />);
if (import.meta.env.PROD) addEventListener("load", () => void registerServiceWorker());
