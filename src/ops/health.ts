import { once } from "node:events";
import { createServer } from "node:http";
import { Refusal } from "../game/refusal.ts";
import { createMetrics, type Metrics } from "./metrics.ts";
import { takeVitals, type Watched } from "./vitals.ts";

export interface Health extends Pick<Metrics, "noteAnswer"> {
  close(): Promise<void>;
}

interface Page {
  readonly status: number;
  readonly type: string;
  readonly body: string;
}

const plain = (status: number, text: string): Page => ({ status, type: "text/plain", body: `${text}\n` });

async function readiness(watched: Watched): Promise<Page> {
  const vitals = await takeVitals(watched);
  const ready = vitals.gateway && vitals.database && vitals.tick;
  return { status: ready ? 200 : 503, type: "application/json", body: JSON.stringify({ ready, ...vitals }) };
}

async function pageAt(path: string | undefined, watched: Watched, metrics: Metrics): Promise<Page> {
  switch (path) {
    case "/healthz":
      return plain(200, "alive");
    case "/readyz":
      return readiness(watched);
    case "/metrics":
      return { status: 200, type: metrics.contentType, body: await metrics.report() };
    default:
      return plain(404, "Try /healthz, /readyz or /metrics.");
  }
}

export async function serveHealth(
  address: { host: string; port: number },
  watched: Watched,
): Promise<Health> {
  const metrics = createMetrics(watched);
  const server = createServer(async (request, response) => {
    const { status, type, body } = await pageAt(request.url?.split("?")[0], watched, metrics);
    response.writeHead(status, { "content-type": type }).end(body);
  });
  await once(server.listen(address), "listening").catch((error: Error) => {
    throw new Refusal(`Can't serve health checks (${error.message}). Change HEALTH_PORT or HEALTH_HOST.`);
  });
  return {
    noteAnswer: metrics.noteAnswer,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
