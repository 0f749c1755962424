import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { join } from 'node:path';
import compression from 'compression';
import sirv from 'sirv';
import { CommandError } from './options.js';

/** @import { IncomingMessage, ServerResponse } from 'node:http' */
/** @typedef {{ url: string, port: number, stop(): Promise<void> }} Site */

/** Vite puts a hash of the content in these names, so they never change. */
const HASHED = /^\/assets\/[^/]+-[\w-]{8}\.\w+$/;

/** Its types speak of Express, but it needs only Node's request and response. */
const compress =
  /** @type {(request: IncomingMessage, response: ServerResponse, next: () => void) => void} */ (
    compression({
      // A range counts the bytes of the file as it is stored.
      filter: (request, response) => response.statusCode !== 206 && compression.filter(request, response),
    })
  );

/**
 * @param {string} folder
 * @param {{ port: number, host: string, base?: string }} address `base` begins and ends with a slash.
 * @returns {Promise<Site>}
 */
export async function startServer(folder, { port, host, base = '/' }) {
  // `dev` only makes sirv look at the disk for each request, so a new build is served without a restart.
  const files = sirv(folder, { dev: true, etag: true, setHeaders });
  const server = createServer((request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.setHeader('Allow', 'GET, HEAD');
      return refuse(response, 405, 'Method not allowed');
    }
    // On every reply, because a 304 must repeat it and has no type for `compress` to go by.
    response.setHeader('Vary', 'Accept-Encoding');
    compress(request, response, () => {
      if (!request.url?.startsWith(base)) return sendNotFound(response, folder);
      request.url = request.url.slice(base.length - 1);
      dropOddRange(request);
      files(request, response, () => sendNotFound(response, folder));
    });
  });

  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw explain(/** @type {NodeJS.ErrnoException} */ (error), port, host);
  }

  const bound = /** @type {import('node:net').AddressInfo} */ (server.address()).port;
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${bound}${base}`,
    port: bound,
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/**
 * @param {ServerResponse} response
 * @param {string} path
 * @returns {void}
 */
function setHeaders(response, path) {
  response.setHeader('Cache-Control', HASHED.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache');
  response.setHeader('X-Content-Type-Options', 'nosniff');
  if (path.endsWith('.txt')) response.setHeader('Content-Type', 'text/plain; charset=utf-8');
}

/**
 * sirv misreads suffix and multiple ranges, and throws on a reversed one. HTTP lets us send the whole file.
 * @param {IncomingMessage} request
 * @returns {void}
 */
function dropOddRange({ headers }) {
  const range = /^bytes=(\d+)-(\d*)$/.exec(headers.range ?? '');
  if (!range || (range[2] && Number(range[2]) < Number(range[1]))) delete headers.range;
}

/**
 * @param {ServerResponse} response
 * @param {string} folder
 * @returns {Promise<void>}
 */
function sendNotFound(response, folder) {
  return readFile(join(folder, '404.html'), 'utf8').then(
    (page) => refuse(response, 404, page, 'text/html; charset=utf-8'),
    // The folder is empty for a moment during a build.
    () => refuse(response, 404, 'Not found'),
  );
}

/**
 * @param {ServerResponse} response
 * @param {number} status
 * @param {string} text
 * @param {string} [type]
 * @returns {void}
 */
function refuse(response, status, text, type = 'text/plain') {
  response.writeHead(status, { 'Content-Type': type, 'Cache-Control': 'no-store' }).end(text);
}

/**
 * @param {NodeJS.ErrnoException} error
 * @param {number} port
 * @param {string} host
 * @returns {CommandError}
 */
function explain(error, port, host) {
  switch (error.code) {
    case 'EADDRINUSE':
      return new CommandError(`Port ${port} is already in use. Choose another with --port N.`);
    case 'EACCES':
      return new CommandError(`Port ${port} needs special rights. Choose one above 1023 with --port N.`);
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new CommandError(`"${host}" is not an address of this computer. Check --host.`);
    default:
      return new CommandError(`Cannot listen on ${host}, port ${port}: ${error.message}`);
  }
}
