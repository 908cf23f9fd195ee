import express, { type Express } from "express";

/** Serves the built hub from a folder, and answers `/healthz`. */
export function createApp(hubFolder: string): Express {
  const app = express();
  app.disable("x-powered-by");
  app.get("/healthz", (_, response) => void response.type("text").send("ok"));
  app.use(express.static(hubFolder));
  return app;
}
