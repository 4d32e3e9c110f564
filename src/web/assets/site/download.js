// Fetches the program, and shows how far it is. It imports nothing, so that it can begin at once.

const PACKED = new URL("worker/program.bin", import.meta.url);
const PLAIN = new URL("worker/program_bg.wasm", import.meta.url);

/** @typedef {{program: Blob, address: URL, asSent: Response}} Download */

/** Safari unpacks only from 16.4, and a network's filter may hold back either file. @type {Promise<Download>} */
export const download = "DecompressionStream" in window ? fetchFrom(PACKED).catch(() => fetchFrom(PLAIN)) : fetchFrom(PLAIN);

/** The media type does not matter, since plain hosts get it wrong. @param {URL} address @returns {Promise<Download>} */
async function fetchFrom(address) {
  const response = await fetch(address);
  const asSent = response.clone();
  if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
  const stream = address === PACKED ? response.body.pipeThrough(new DecompressionStream("gzip")) : response.body;
  const reader = stream.getReader();
  const pieces = [];
  let size = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    size += piece.value.length;
    document.querySelector("#loading progress")?.setAttribute("value", String(size));
  }
  return { program: new Blob(pieces), address, asSent };
}
