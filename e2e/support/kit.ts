import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { callTool, getMainPath, serveApp } from "./servers.ts";

export const KIT_MAIN = getMainPath("e2e/fixtures/kit");

export const TRIP = {
  traveller: "Test Traveller",
  leaves: "2027-03-01",
  nights: 2,
  insured: false,
  meals: [],
  stops: [],
};

export async function serveKit(data) {
  const server = await serveApp(KIT_MAIN, [], data);
  const client = await server.connect();
  const log = path.join(server.data, "kit/deployed.txt");

  return {
    ...server,
    client,
    getResult: async (name, args) => (await callTool(client, name, args)).structuredContent,
    getDeployLog: () => (existsSync(log) ? readFileSync(log, "utf8") : ""),
  };
}
