// The messages between the server and the view runtime, on top of MCP. Types only, because views import them.

/** The configuration that the server writes into a view's HTML. */
export interface ViewConfig {
  app: string;
  /** The tool whose result this view shows. Not every host tells the view. */
  tool: string;
  /** Whether a lost result is recovered by running the tool again, which needs its arguments. */
  rerun: boolean;
  /** The names of the gated tools. */
  gated: string[];
  /** In a combined app, the tools that have another name, by their original name. */
  renamed?: Record<string, string>;
  displayModes: ("inline" | "fullscreen" | "pip")[];
}

/** Identifies a result that has a view. Of two views with the same `record`, the one with the later `at` is current. */
export interface ResultStamp {
  record: string;
  /** Milliseconds since the epoch. */
  at: number;
  /** Set if the result is in the server's result cache. */
  resultId?: string;
}

/** The keys that the server writes into a tool result's `_meta`. */
export type ResultMeta = {
  "oriel/stamp"?: ResultStamp;
  "oriel/ticket"?: string;
  "oriel/error"?: string;
};

/** The app tools that the server adds for the view runtime. */
export type BuiltInTool = "oriel_recall" | "oriel_upload" | "oriel_download";

/** The arguments of `oriel_upload`. `data` is base64, and `size` is the byte length of the whole file. */
export type UploadChunk = { uploadId?: string; name: string; size: number; offset: number; data: string };

/** The result of `oriel_upload`. */
export interface UploadResponse {
  uploadId: string;
  /** The path for tool arguments, valid once the last chunk has arrived. */
  path: string;
}

/** The result of `oriel_download`. */
export interface DownloadChunk {
  /** Base64; empty past the end of the file. */
  data: string;
}

/** The arguments of `oriel_recall`: what a view knows about the call whose result the host dropped. */
export type RecallRequest = {
  tool: string;
  resultId?: string;
  arguments?: Record<string, unknown>;
  text?: string;
  /** For a call that may never have run: the maximum age of a matching result, in milliseconds. */
  within?: number;
};

/** The result of `oriel_recall`. */
export interface RecallResponse {
  data: object;
  stamp: ResultStamp;
}

/** An exact amount: `amount` is a decimal string and `currency` an ISO 4217 code. */
export interface Money {
  amount: string;
  currency: string;
}

/** What a person reads before confirming an action. */
export interface Summary {
  title: string;
  /** The label of the button that confirms. */
  confirm: string;
  danger?: boolean;
  facts?: { label: string; value: string | Money }[];
  items?: { title: string; details?: string[]; amount?: Money; warnings?: string[] }[];
}

/** The state of an action's `after`. It stays `started` if the server stopped while `after` ran. */
export type EffectState = "started" | "done" | "failed";

/** The result of an action's `after`. An action without one has none of these fields. */
export interface EffectReport {
  effect?: EffectState;
  /** What `after` returned, as JSON. */
  effectResult?: unknown;
  /** Why `after` failed: the message of an `OrielError`, or a pointer to the server's log. */
  effectError?: string;
}

/** An action that awaits confirmation with a passkey, on the page at `url`. */
export interface PendingPageConfirmation {
  state: "page";
  url: string;
  /** Sent as the `ticket` argument, it polls for the result. It cannot confirm the action. */
  confirmationId: string;
  /** How to get a passkey, for a user who has none. */
  enrolment?: string;
}

/** The `ticket` argument that requests a confirmation page. A view sends it if the host dropped its ticket. */
export type PageRequest = "page";

/** The structured result of a gated tool. */
export type GateReply<Outcome> =
  | { state: "confirm"; summary: Summary }
  | (PendingPageConfirmation & { summary: Summary })
  | { state: "waiting" }
  | ({ state: "done"; outcome: Outcome } & EffectReport);
