// Preloaded into each conformance tool. It logs every address that the tool uses, and exits on a non-loopback one.
import { subscribe } from "node:diagnostics_channel";
import { writeSync } from "node:fs";
import { Socket } from "node:net";

const LOOPBACK = ["127.0.0.1", "::1", "localhost"];

/** The DNS rebinding scenario sends this Host header to our server, and Node's dispatcher connects to that name. */
const REBOUND_HOSTNAME = "evil.example.com";

function checkAddress(action, address) {
  writeSync(2, `network: ${action} ${address}\n`);
  if (!LOOPBACK.includes(address)) process.exit(1);
}

// The hostname is checked here, because a socket's events come only after the DNS query has been sent.
const { connect } = Socket.prototype;

Socket.prototype.connect = function (...args) {
  // `net.connect` passes its normalized arguments as one array.
  const [options] = args.flat();

  if (options.host === REBOUND_HOSTNAME) options.host = "127.0.0.1";
  if (options.host) checkAddress("connect", options.host);

  this.on("connectionAttempt", (address) => checkAddress("connect", address));

  return connect.apply(this, args);
};

subscribe("tracing:net.server.listen:asyncStart", ({ options }) => checkAddress("listen", options.host));
