// The one measure of a download, so that its parts and its whole can be compared.

import { brotliCompressSync, constants } from "node:zlib";

/** @param {Uint8Array} bytes */
export function compressedSize(bytes) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 11, [constants.BROTLI_PARAM_LGWIN]: 24 };
  return brotliCompressSync(bytes, { params }).length;
}
