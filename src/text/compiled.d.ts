// scripts/build/catalogues.ts compiles these from the files in catalogues/.
declare module 'virtual:english/*' {
  const messages: import('@lingui/core').Messages;
  export default messages;
}
