// Served by development builds. If a release once ran at this address, this replaces its service
// worker and steps aside.
self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.registration.unregister()));
