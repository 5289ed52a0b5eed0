import { mkdir } from "node:fs/promises";
import { writeBaseMap } from "./basemap.ts";
import { writeGazetteer } from "./gazetteer.ts";

await mkdir(new URL("../data", import.meta.url), { recursive: true });
await writeBaseMap();
await writeGazetteer();
