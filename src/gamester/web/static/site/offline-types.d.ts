/**
 * In `data-offline` of the lasting document's root, where a page can watch it.
 * With "update" the site is ready too, and a newer build waits.
 */
type OfflineState = "unavailable" | "downloading" | "incomplete" | "ready" | "update";

/** The service worker answers each with the state. */
type OfflineQuestion = "state" | "repair" | "switch";

type WorkerEvent<Fields = {}> = Fields & { waitUntil(work: Promise<unknown>): void };

/** What we use of TypeScript's "webworker" library, which cannot be loaded beside "dom". */
interface ServiceWorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<{ frameType: string; url: string; navigate(url: string): unknown }[]> };
  skipWaiting(): Promise<void>;
  oninstall(event: WorkerEvent): void;
  onactivate(event: WorkerEvent): void;
  onfetch(event: { request: Request; respondWith(response: Promise<Response>): void }): void;
  onmessage(event: WorkerEvent<MessageEvent<OfflineQuestion>>): void;
}
