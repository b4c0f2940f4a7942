// Downloads that show progress and cannot hang: for start-up, the coach and the service worker.
const STALL_SECONDS = 30;
const plainFetch = fetch; // start.js wraps it for a while
let bytesSoFar = 0; // of all downloads, since on a slow link one may have to wait for another

// It counts ticks, not time, because a suspended page has not been waiting. Returns how to stop.
function whenStalled(giveUp, isHeldBack = () => false) {
  let seen = bytesSoFar;
  let quietTicks = 0;
  const ticking = setInterval(() => {
    quietTicks = seen === bytesSoFar && !isHeldBack() ? quietTicks + 1 : 0;
    seen = bytesSoFar;
    if (quietTicks === STALL_SECONDS) giveUp();
    // Firefox ends a service worker, and all that flows through it, a minute after its last event.
    optional(() => navigator.serviceWorker.controller.postMessage("stay awake"));
  }, 1000);
  return () => clearInterval(ticking);
}

// Gives the response as soon as it begins. content() follows it to its end, or fails.
function download(path, size, cache, onBytes) {
  const stall = new AbortController();
  const response = plainFetch(path, { cache, signal: stall.signal });

  async function read(arriving) {
    if (!arriving.ok) throw new Error(`${path}: ${arriving.status}`);
    const reader = arriving.clone().body.getReader();
    const chunks = [];
    while (true) {
      const { done, value: chunk } = await reader.read();
      if (done) break;
      chunks.push(chunk);
      bytesSoFar += chunk.length;
      onBytes?.(chunk.length);
    }
    const whole = new Blob(chunks);
    if (whole.size !== size) throw new Error(`${path}: ${whole.size} bytes, not ${size}`);
    return whole;
  }

  const content = () => response.then(read).finally(whenStalled(() => stall.abort()));
  return { response, content };
}
