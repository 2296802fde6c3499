/** Hands the page's nonce to Radix's scroll lock, which looks for it under this global name. */
export function shareStyleNonce(): void {
  const nonce = document.querySelector<HTMLElement>('meta[property=csp-nonce]')?.nonce;
  Object.assign(globalThis, { __webpack_nonce__: nonce });
}
