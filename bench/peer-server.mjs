// boardgame.io at its quickest: in memory, sending patches, and with no undo. Its game has no rules to speak of.
import { createRequire } from 'node:module';

const { Server } = createRequire(import.meta.url)('boardgame.io/server');

const token = (id) => ({ id, name: `Token ${id}`, side: 'foes', at: [id, 0], hp: 1_000_000, hidden: id % 4 === 3 });
const wall = (id) => ({ from: [id % 80, Math.floor(id / 80)], to: [id % 80, Math.floor(id / 80) + 1], av: 4 });

const game = {
  name: 'table',
  deltaState: true,
  disableUndo: true,
  setup: () => ({
    tokens: Object.fromEntries(Array.from({ length: 40 }, (_, id) => [id, token(id)])),
    walls: Array.from({ length: 500 }, (_, id) => wall(id)),
  }),
  turn: { activePlayers: { all: null } },
  moves: {
    move({ G }, id, at) {
      G.tokens[id].at = at;
    },
    attack({ G, random }, id) {
      if (random.D20() > 8) G.tokens[id].hp -= random.D10();
    },
  },
  playerView: ({ G, playerID }) =>
    playerID === '0'
      ? G
      : { ...G, tokens: Object.fromEntries(Object.entries(G.tokens).filter(([, { hidden }]) => !hidden)) },
};

const { appServer } = await Server({ games: [game], origins: [] }).run({ port: { port: 0, host: '127.0.0.1' } });
console.log(`http://localhost:${appServer.address().port}`);
