export const MAX_FILE_BYTES = 200 * 1024 * 1024;
export const MAX_UNZIPPED_BYTES = 500 * 1024 * 1024;
export const MAX_NESTING = 200;
export const MAX_LAYERS = 12;
export const MAX_COLUMNS = 1000;

/** The maximum file count of a directory or an archive. */
export const MAX_FILES = 500;

/** Each point takes 32 bytes of memory during indexing. */
export const MAX_FEATURES = 20_000_000;

/** The maximum total position count of a layer's lines and areas. */
export const MAX_POSITIONS = 50_000_000;
