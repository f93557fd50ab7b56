// The builder's archives: a line of JSON with each file's name and size, and then their bytes, all gzipped.

/** @param {Response} response */
export const gunzipped = ({ body }) => new Response(body?.pipeThrough(new DecompressionStream("gzip")));

/**
 * Writes the files under /python, which is Python's only library.
 * @param {{mkdirTree(path: string): void, writeFile(path: string, data: Uint8Array): void}} FS Pyodide's
 * @param {Uint8Array} bytes no longer gzipped
 */
export function unpack(FS, bytes) {
  let offset = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
  for (const folder of new Set(index.map(([name]) => name.replace(/[^/]*$/, "")))) FS.mkdirTree(`/python/${folder}`);
  for (const [name, size] of index) FS.writeFile(`/python/${name}`, bytes.subarray(offset, (offset += size)));
}
