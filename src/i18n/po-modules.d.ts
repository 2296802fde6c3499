declare module '*.po?first' {
  export const messages: import('@lingui/core').Messages;
}
