import type { App, EffectReport, Summary, Tool } from "@oriel/core";
import type { Format } from "./format.ts";

type ToolName<A extends App> = keyof A["tools"] & string;
type ToolTypes<T extends Tool> = NonNullable<T["~types"]>;

/** The result type of the tool `Name` of app `A`. For a gated tool, the type of its outcome. */
export type ResultOf<A extends App, Name extends ToolName<A>> = ToolTypes<A["tools"][Name]>["output"];

/** The options of a tool call: `signal` cancels it, and `onProgress` receives the server's progress notifications. */
export interface CallOptions {
  signal?: AbortSignal;
  onProgress?: (progress: { progress: number; total?: number; message?: string }) => void;
}

/** A gated action that awaits the user's confirmation. Nothing changes until `commit` is called. */
export interface Proposal<Outcome> {
  /** What the action will do, as computed by the server. */
  summary: Summary;
  /** Set if the user must confirm with a passkey at `url`. `commit` then waits for that. `enrolment` explains how to register one. */
  page?: { url: string; enrolment?: string };
  /** Resends the confirmation if its reply is lost. If no reply comes, it rejects with the code "outcome_unknown". */
  commit: (signal?: AbortSignal) => Promise<{ outcome: Outcome } & EffectReport>;
}

type Caller<Input, Result> =
  Record<never, never> extends Input
    ? (input?: Input, options?: CallOptions) => Promise<Result>
    : (input: Input, options?: CallOptions) => Promise<Result>;

/** The tools of app `A` that a view may call, as functions. A failed call rejects with a `CallError`. */
export type Calls<A extends App> = {
  [Name in ToolName<A> as A["tools"][Name]["kind"] extends "model" ? never : Name]: Caller<
    ToolTypes<A["tools"][Name]>["input"],
    A["tools"][Name]["kind"] extends "gated" ? Proposal<ResultOf<A, Name>> : ResultOf<A, Name>
  >;
};

export type DisplayMode = "inline" | "fullscreen" | "pip";
/** The status color of a `Notice` or `Badge`. */
export type Tone = "neutral" | "info" | "success" | "warning" | "danger";

/** The host application that embeds the view. Fields are reactive, except `state`. A boolean result is whether the host accepted the request. */
export interface Host {
  readonly theme: "light" | "dark";
  readonly locale: string;
  readonly timeZone: string | undefined;
  readonly format: Format;
  /** Whether the device has a touch screen. */
  readonly touch: boolean;
  readonly displayMode: DisplayMode;
  /** The modes that both the view and the host support. */
  readonly displayModes: DisplayMode[];
  /** The maximum height of an inline view in pixels, if the host reports it. */
  readonly maxHeight: number | undefined;
  /** Whether the host fixes the height. The view's parent is then a flex column of that height. */
  readonly fills: boolean;
  /** The host's declared capabilities, for showing optional buttons. Some hosts support more than they declare. */
  readonly can: { download: boolean; openLink: boolean };
  /** The last `saveState` value for this result. It survives a reload in hosts that store view state. */
  readonly state: Record<string, unknown> | undefined;

  /** Saves `state`, which must be serializable as JSON. */
  saveState(state: Record<string, unknown>): void;
  /** Sets `text` as hidden context for the model's next turn. Each call replaces the last, and some hosts ignore it. */
  tellModel(text: string): void;
  /** Sends `text` as a chat message from the user. Rejects unless called during a click or key press. */
  askModel(text: string): Promise<boolean>;
  /** Requests the display `mode`. */
  setDisplayMode(mode: DisplayMode): Promise<boolean>;
  /** Opens `url`, which must be an http, https or mailto URL. */
  openLink(url: string): Promise<boolean>;
  /** Offers `file` as a download. */
  download(file: { name: string; mimeType: string; content: string | Uint8Array }): Promise<boolean>;
  /** Writes `data` to the host's log at `level`. */
  log(level: "debug" | "info" | "warning" | "error", data: unknown): void;
  /** Runs `callback` before the host removes the view, and the host waits for it. Returns a function that unregisters it. */
  onTeardown(callback: () => void | Promise<void>): () => void;
  /** Asks the host to remove the view. */
  close(): void;
}

/**
 * The props of the view of tool `Name` in app `A`.
 *
 * @example let { data, call, host }: ViewProps<typeof app, "get_weather"> = $props();
 */
export interface ViewProps<A extends App, Name extends ToolName<A>> {
  /** The tool's result. */
  data: ResultOf<A, Name>;
  /** The arguments of the call, if the host forwarded them. */
  input: ToolTypes<A["tools"][Name]>["input"] | undefined;
  call: Calls<A>;
  host: Host;
}
