/** Serves the site from a cache, so that the game starts and plays offline. */

declare const self: ServiceWorkerGlobalScope;
/** Supplied by tools/pack_site.ts. The URLs are relative, and contain a hash of the content. */
declare const SITE_FILES: { required: string[]; optional: string[] };

/** One cache per directory, because a host may publish several copies of the game. */
const CACHE_NAME = `mobyrinth:${self.registration.scope}`;
const PAGE_URL = resolveUrl("index.html");
const REQUIRED_URLS = SITE_FILES.required.map(resolveUrl);
const RESOURCE_URLS = new Set([...REQUIRED_URLS, ...SITE_FILES.optional.map(resolveUrl)]);
/** After this time without an answer from the host, the cached page is used. */
const PAGE_TIMEOUT_MS = 3000;

function resolveUrl(url: string): string {
  return new URL(url, self.registration.scope).href;
}

async function getResource(url: string): Promise<Response> {
  const cache = await caches.open(CACHE_NAME);
  const cached = await cache.match(url);
  if (cached) {
    return cached;
  }
  const response = await fetch(url);
  // Some hosts answer a missing file with their index page and the status 200.
  if (response.ok && !response.headers.get("Content-Type")?.startsWith("text/html")) {
    cache.put(url, response.clone()).catch(console.warn);
  }
  return response;
}

/** The page is stored last, so that the cached page never names a file that the cache lacks. */
async function fillCache(): Promise<void> {
  const cache = await caches.open(CACHE_NAME);
  const cachedUrls = new Set((await cache.keys()).map((request) => request.url));
  await cache.addAll(REQUIRED_URLS.filter((url) => !cachedUrls.has(url)));
  await cache.add(new Request(PAGE_URL, { cache: "no-cache" }));
  await self.skipWaiting();
}

async function removeObsoleteFiles(): Promise<void> {
  const cache = await caches.open(CACHE_NAME);
  const obsolete = (await cache.keys()).filter(
    ({ url }) => url !== PAGE_URL && !RESOURCE_URLS.has(url),
  );
  await Promise.all(obsolete.map((request) => cache.delete(request)));
  await self.clients.claim();
}

/** Prefers the host's page, so that an update takes effect at the next visit. */
async function getPage(request: Request): Promise<Response> {
  const cached = await caches.match(PAGE_URL, { cacheName: CACHE_NAME });
  if (!cached) {
    return fetch(request);
  }
  const options = { cache: "no-cache", signal: AbortSignal.timeout(PAGE_TIMEOUT_MS) } as const;
  const response = await fetch(request, options).catch(() => cached);
  const page = response.ok || response.type === "opaqueredirect" ? response : cached;
  // A navigation rejects a redirected response, which a host that renames index.html gives.
  return page.redirected ? new Response(page.body, page) : page;
}

self.addEventListener("install", (event) => event.waitUntil(fillCache()));
self.addEventListener("activate", (event) => event.waitUntil(removeObsoleteFiles()));
self.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "");
  if (url === PAGE_URL || url === self.registration.scope) {
    event.respondWith(getPage(event.request));
  } else if (RESOURCE_URLS.has(url)) {
    event.respondWith(getResource(url));
  }
});
