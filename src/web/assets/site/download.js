// Fetches the program, and shows how far it is. It imports nothing, so that it can begin at once.

export const PACKED = new URL("worker/program.bin", import.meta.url);
export const PLAIN = new URL("worker/program_bg.wasm", import.meta.url);

/** A network's filter may hold back either file. @type {Promise<Blob>} */
export const download = keptProgram().catch(fetchPacked).catch(fetchPlain);

/** offline.js keeps it unpacked. @returns {Promise<Blob>} */
async function keptProgram() {
  const kept = await caches.match(PLAIN);
  if (!kept) throw new Error("The program is not kept.");
  return kept.blob();
}

/** A worker unpacks each piece as it arrives. @returns {Promise<Blob>} */
async function fetchPacked() {
  const unpacker = new Worker(new URL("worker/unpack.js", import.meta.url), { type: "module" });
  /** @type {Promise<Blob | null>} */
  const unpacked = new Promise((resolve) => {
    unpacker.onmessage = ({ data }) => resolve(data);
    unpacker.onerror = (event) => {
      // The plain file may still work, so the loading screen must not give up.
      event.preventDefault();
      resolve(null);
    };
  });
  try {
    const reader = (await bodyOf(PACKED)).getReader();
    let size = 0;
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      unpacker.postMessage(piece.value);
      size += piece.value.length;
      document.querySelector("#loading progress")?.setAttribute("value", String(size));
    }
    unpacker.postMessage(null);
    const program = await unpacked;
    if (!program) throw new Error(`${PACKED} could not be unpacked.`);
    return program;
  } finally {
    unpacker.terminate();
  }
}

/** @returns {Promise<Blob>} */
async function fetchPlain() {
  document.querySelector("#loading progress")?.removeAttribute("value");
  return new Response(await bodyOf(PLAIN)).blob();
}

/** The media type does not matter, since plain hosts get it wrong. @param {URL} address @returns {Promise<ReadableStream<Uint8Array>>} */
async function bodyOf(address) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
  return response.body;
}
