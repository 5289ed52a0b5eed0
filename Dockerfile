FROM node:26-slim AS build
WORKDIR /source
COPY . .
RUN npx -y pnpm@12 build

# A built app needs better-sqlite3 and nothing else.
RUN for app in invoices table map; do mkdir -p /oriel/$app && cp -r apps/$app/dist/. /oriel/$app; done \
  && mkdir /oriel/node_modules \
  && cp -rL node_modules/better-sqlite3 /oriel/node_modules

FROM node:26-slim
COPY --from=build /oriel /oriel
RUN install -d -o node -g node -m 700 /data
USER node
VOLUME /data
ENV ORIEL_DATA=/data ORIEL_LISTEN=0.0.0.0 ORIEL_PORT=3000
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:3000/health').then((reply) => process.exit(reply.ok ? 0 : 1))"]

# The first argument names the app. `exec` lets the stop signal reach it.
ENTRYPOINT ["sh", "-c", "exec node \"/oriel/$0/main.js\" \"$@\""]
CMD ["invoices", "--help"]
