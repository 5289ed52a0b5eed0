import { request } from "node:http";
import { text } from "node:stream/consumers";

export const PING = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" });

/** Sends an HTTP request with arbitrary `headers`, including those that `fetch` forbids, such as Host. */
export function sendRequest(url, { method = "POST", headers = {}, body = PING } = {}) {
  const defaultHeaders = {
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
  };

  return new Promise((resolve, reject) => {
    request(
      url,
      { method, agent: false, headers: { ...defaultHeaders, connection: "keep-alive", ...headers } },
      async (response) => {
        resolve({ status: response.statusCode, headers: response.headers, body: await text(response) });
      },
    )
      .on("error", reject)
      .end(method === "POST" ? body : undefined);
  });
}
