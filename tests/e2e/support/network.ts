import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { serve } from './server.ts';

/** What becomes of a request. A hotel answers everything with its own page, and says that it may be kept. */
export type Fate = 'pass' | 'cut' | 'hang' | 'hotel' | 'redirect' | 'rewrite';

/** A build behind a network that a test controls, over HTTP/1.1. A service worker's requests go through it too. */
export async function serveOverNetwork(folder = 'dist', { delayMs = 0 } = {}) {
  const site = await serve(folder);
  const network = {
    url: '',
    fate: (_path: string): Fate => 'pass',
    /** The paths that were answered with the file itself. */
    delivered: [] as string[],
    /** The requests left hanging. Calling one lets it through. */
    hung: [] as (() => void)[],
    async stop() {
      proxy.close();
      proxy.closeAllConnections();
      await site.stop();
    },
  };
  const proxy = createServer((request, response) => {
    const path = request.url.slice(1) || 'index.html';
    const fate = network.fate(path);
    if (fate === 'cut') request.socket.destroy();
    else if (fate === 'redirect') response.writeHead(308, { Location: '/' }).end();
    else if (fate === 'hotel')
      response.writeHead(200, { 'Content-Type': 'text/html', 'Cache-Control': 'max-age=600' }).end(HOTEL);
    else if (fate === 'rewrite') void rewrite(request, response);
    else if (fate === 'hang') network.hung.push(() => pass(path, request, response));
    else setTimeout(pass, delayMs, path, request, response);
  });

  function pass(path, { url, method, headers }, response) {
    forward(new URL(url, site.url), { method, headers }, (reply) => {
      if (reply.statusCode === 200 && method === 'GET') network.delivered.push(path);
      reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    })
      .on('error', () => response.destroy())
      .end();
  }

  /** As a host does that adds its own lines to each page. */
  async function rewrite({ url }, response) {
    const page = await (await fetch(new URL(url, site.url))).text();
    response
      .writeHead(200, { 'Content-Type': 'text/html' })
      .end(page.replace('</body>', '<!-- host --></body>'));
  }

  await once(proxy.listen(0, 'localhost'), 'listening');
  network.url = `http://localhost:${proxy.address().port}/`;
  return network;
}

const HOTEL = '<!doctype html><html><title>Hotel</title>Please sign in</html>';
