// The service worker. The builder copies it to the site's root, and appends a call of `serveSite`.
//
// Each build has a cache, which counts only once it is complete. The oldest complete one is served,
// so a new build waits beside it, whatever is reloaded or closed, until a page asks to switch.

/**
 * @param {ServiceWorkerScope} worker
 * @param {string} build its folder
 * @param {Record<string, string>} files by path under the site, each with its checksum if it has one
 */
function serveSite(worker, build, files) {
  const PARALLEL_DOWNLOADS = 4;
  const { scope } = worker.registration;
  const cachePrefix = `gamester ${scope} `;
  const ownCache = cachePrefix + build;
  const completeMark = `${scope}.complete`;

  const siteCaches = async () => (await caches.keys()).filter((name) => name.startsWith(cachePrefix));

  /** @param {string} cacheName */
  const isComplete = async (cacheName) => Boolean(await caches.match(completeMark, { cacheName }));

  async function servedCache() {
    for (const name of await siteCaches()) if (await isComplete(name)) return name;
  }

  /** A later cache may be one that the next worker is filling. @param {string} [kept] */
  async function deleteEarlierCaches(kept) {
    const names = await siteCaches();
    const earlier = names.slice(0, Math.max(0, names.indexOf(ownCache)));
    for (const name of earlier) if (name !== kept) await caches.delete(name);
  }

  /** Rejects a file of another build, or part of one. @param {string} path @param {boolean} skipCaches */
  async function fetchChecked(path, skipCaches) {
    // The query is for a host's cache, and the file's name for a host that serves no folders.
    const url = scope + (skipCaches ? `${path.replace(/(^|\/)$/, "$1index.html")}?${build}` : path);
    const response = await fetch(url, { integrity: files[path], cache: skipCaches ? "reload" : "default" });
    const body = await response.blob();
    const isEntry = !path.startsWith(build) && !files[path];
    if (!response.ok || (isEntry && !(await body.text()).includes(build)))
      throw new Error(`${url} is missing, or is not of ${build}`);
    // A new response, since one that was redirected cannot answer a navigation.
    return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
  }

  /** Goes on from where an earlier try stopped. */
  async function download() {
    if (await isComplete(ownCache)) return;
    const cache = await caches.open(ownCache);
    const paths = Object.keys(files);
    const downloadRest = async () => {
      for (let path; (path = paths.shift()) !== undefined; ) {
        const next = path;
        if (await cache.match(scope + next)) continue;
        await cache.put(scope + next, await fetchChecked(next, false).catch(() => fetchChecked(next, true)));
      }
    };
    await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, downloadRest));
    await cache.put(completeMark, new Response());
  }

  /** @param {string} address */
  async function answer(address) {
    const { origin, pathname, search } = new URL(address);
    const url = origin + pathname.replace(/\/index\.html$/, "/");
    const cacheName = await servedCache();
    if (!cacheName) return;
    // A build's folder is named by its content, so any cache that has such a file is right.
    const found = await caches.match(url, url.startsWith(`${scope}build-`) ? {} : { cacheName });
    if (found || !(await caches.match(`${url}/`, { cacheName }))) return found;
    return Response.redirect(`${url}/${search}`);
  }

  /** Other apps may be under the site's folder. @param {{url: string}} client */
  const isOurTab = async ({ url }) => !url.startsWith(`${scope}build-`) && Boolean(await answer(url));

  /** Every tab runs the served build, so only a lone one may switch. @param {OfflineQuestion} question */
  async function stateAfter(question) {
    if (question === "repair") await download(); // if the browser has evicted the cache
    if (question === "switch" && (await isComplete(ownCache))) {
      const areOurs = await Promise.all((await worker.clients.matchAll()).map(isOurTab));
      if (areOurs.filter(Boolean).length <= 1) await deleteEarlierCaches();
    }
    const served = await servedCache();
    if (!served) return "incomplete";
    return served !== ownCache && (await isComplete(ownCache)) ? "update" : "ready";
  }

  worker.oninstall = (event) => event.waitUntil(download().then(() => worker.skipWaiting()));
  worker.onactivate = (event) =>
    event.waitUntil(servedCache().then(deleteEarlierCaches).then(() => worker.clients.claim()));
  worker.onfetch = (event) => {
    const { request } = event;
    if (request.method !== "GET" || !request.url.startsWith(scope)) return;
    const cached = answer(request.url).catch(() => undefined); // storage may be refused at any time
    event.respondWith(cached.then((response) => response ?? fetch(request)));
  };
  worker.onmessage = (event) => {
    const state = stateAfter(event.data).catch(() => "incomplete");
    event.waitUntil(state.then((each) => event.ports[0].postMessage(each)));
  };
}
