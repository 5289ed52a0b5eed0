import type { CleanupContext } from "@oriel/core";
import { deleteAbandonedStaging } from "@oriel/core/background";
import { deleteExpiredAddresses } from "./online/geocoder-cache.ts";
import { closeDeletedDatabases } from "./readonly-db.ts";
import { getLayersDirectory } from "./store/layer-file.ts";
import { failInterruptedImports } from "./store/layers.ts";

/** The app's `deleteExpired`: interrupted imports, cached addresses, and connections to deleted layer files. */
export function deleteExpiredMapData(store: CleanupContext): void {
  failInterruptedImports(store);
  deleteAbandonedStaging(getLayersDirectory(store.dataDir));
  deleteExpiredAddresses(store.db);
  closeDeletedDatabases();
}
