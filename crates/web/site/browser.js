// What the arcade asks of the browser in the middle of a call.

/** The local time, as 2027-01-02-193000-123. */
export function timestamp() {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return local.toISOString().replace(/[T.]/g, "-").replace(/[:Z]/g, "");
}

export function unixSeconds() {
  return Date.now() / 1000;
}

export function random() {
  return crypto.getRandomValues(new BigUint64Array(1))[0];
}

/**
 * @param {string} name
 * @param {Blob | Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} name
 * @param {Uint8Array} rgba
 * @param {number} width
 */
export function downloadPicture(name, rgba, width) {
  const image = new ImageData(new Uint8ClampedArray(rgba), width);
  const canvas = Object.assign(document.createElement("canvas"), { width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  canvas.toBlob((png) => png && download(name, png));
}

export function canFillScreen() {
  return Boolean(document.fullscreenEnabled);
}
