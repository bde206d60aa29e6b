export { membersOf, waitingIn } from './groups.ts';
export { holds } from './papers.ts';
export { scenesInOrder } from './scene-list.ts';
export { partyOf, sceneSeenBy } from './whereabouts.ts';
