// Gets the packed program in pieces, and then null. It answers with the program, or with null if it is damaged.

import load, { Unpacker } from "./unpacker.js";

const started = start();

/** @returns {Promise<Unpacker>} */
async function start() {
  const response = await fetch(new URL("unpacker_bg.wasm", import.meta.url));
  await load({ module_or_path: await response.arrayBuffer() });
  return new Unpacker();
}

onmessage = async ({ data }) => {
  try {
    const unpacker = await started;
    if (data) unpacker.add(data);
    else postMessage(new Blob([unpacker.finish()]));
  } catch (error) {
    console.warn(error);
    postMessage(null);
  }
};
