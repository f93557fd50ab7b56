// What a server gives as /service-worker.js. A browser that has a static site from this address
// takes it as the site's next version. It deletes the site's files, and keeps its tables and settings.

{
  const worker = /** @type {ServiceWorkerScope} */ (/** @type {unknown} */ (self));
  const { scope } = worker.registration;

  const retire = async () => {
    const tabs = [];
    for (const client of await worker.clients.matchAll()) {
      const page = client.url.replace(/(index\.html)?([?#].*)?$/, "");
      if (client.frameType !== "nested" && (await caches.match(page))) tabs.push(client);
    }
    for (const name of await caches.keys()) if (name.startsWith(`gamester ${scope} `)) await caches.delete(name);
    await worker.registration.unregister();
    for (const tab of tabs) tab.navigate(scope);
  };

  worker.oninstall = () => worker.skipWaiting();
  worker.onactivate = (event) => event.waitUntil(retire());
}
