export { campaignPath, pictureUrl } from './paths.ts';
export { connect, loadEarlier, PING_MS, point, send } from './socket.ts';
export { lookThrough, useIsGm, useScene, useSeat, useTable, useView } from './store.ts';
