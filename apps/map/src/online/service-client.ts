import { OrielError } from "@oriel/core";
import type * as z from "zod";
import type { OnlineSettings } from "./settings.ts";

export const TIMEOUT_MS = 10_000;
const MAX_RESPONSE_BYTES = 10_000_000;

/** The backoff after one of `BACKOFF_STATUSES`, if the response has no `Retry-After` header. */
const DEFAULT_BACKOFF_SECONDS = 60;
const BACKOFF_STATUSES = [403, 429];

/** `Retry-After` is a number of seconds or a date. */
function getBackoffEnd(retryAfter: string): number {
  if (/^\d+$/.test(retryAfter)) return Date.now() + 1000 * Number(retryAfter);

  return Date.parse(retryAfter) || Date.now() + 1000 * DEFAULT_BACKOFF_SECONDS;
}

/** An HTTP client for one external service. Errors contain its name and never its URL, which may include an API key. */
export class ServiceClient {
  readonly #name: string;
  readonly #flag: string;
  #backoff?: { until: number; status: number };

  constructor(name: string, flag: string) {
    this.#name = name;
    this.#flag = flag;
  }

  /** Returns the response body of `url`, or undefined for HTTP 404. */
  async fetchBytes(url: string, { userAgent }: OnlineSettings): Promise<Buffer | undefined> {
    if (!/^https?:\/\//i.test(url)) throw this.createError(`has no http or https URL. Check ${this.#flag}`);
    this.#assertNoBackoff();

    try {
      const signal = AbortSignal.timeout(TIMEOUT_MS);

      return await this.#readBody(await fetch(url, { headers: { "user-agent": userAgent }, signal }));
    } catch (cause) {
      if (cause instanceof OrielError) throw cause;

      const isTimeout = cause instanceof Error && cause.name === "TimeoutError";
      throw this.createError(
        isTimeout ? `did not respond in ${TIMEOUT_MS / 1000} seconds` : "could not be reached",
        cause,
      );
    }
  }

  async fetchJson<Shape>(url: string, online: OnlineSettings, schema: z.ZodType<Shape>): Promise<Shape> {
    const bytes = await this.fetchBytes(url, online);

    try {
      return schema.parse(JSON.parse(String(bytes)));
    } catch (cause) {
      throw this.createError(`returned an unexpected response. Check ${this.#flag}`, cause);
    }
  }

  createError(reason: string, cause?: unknown): OrielError {
    return new OrielError("unavailable", `The ${this.#name} ${reason}.`, { cause });
  }

  #assertNoBackoff(): void {
    const seconds = Math.ceil(((this.#backoff?.until ?? 0) - Date.now()) / 1000);
    if (seconds <= 0) return;

    throw this.createError(`is refusing requests (HTTP ${this.#backoff?.status}). Try again in ${seconds} s`);
  }

  async #readBody({ ok, status, headers, body }: Response): Promise<Buffer | undefined> {
    if (!ok) {
      await body?.cancel();
      if (status === 404) return undefined;

      const retryAfter = headers.get("retry-after");

      if (retryAfter !== null || BACKOFF_STATUSES.includes(status)) {
        this.#backoff = { until: getBackoffEnd(retryAfter ?? ""), status };
        this.#assertNoBackoff();
      }

      throw this.createError(`failed (HTTP ${status})`);
    }

    const chunks: Uint8Array[] = [];
    let size = 0;

    for await (const chunk of body ?? []) {
      size += chunk.length;
      if (size > MAX_RESPONSE_BYTES)
        throw this.createError(`sent more than ${MAX_RESPONSE_BYTES / 1e6} MB at once`);

      chunks.push(chunk);
    }

    return Buffer.concat(chunks);
  }
}
