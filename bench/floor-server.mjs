// The least that a durable table can do: save 1 KB, then send 1 KB to everybody there.
import { createServer } from 'node:http';
import postgres from 'postgres';
import { Server } from 'socket.io';

const sql = postgres(process.env.DATABASE_URL, { onnotice: () => {} });
await sql`create table if not exists floor (room text, seq integer, body jsonb, primary key (room, seq))`;

const http = createServer();
new Server(http, { serveClient: false }).on('connection', (socket) => {
  const { room } = socket.handshake.auth;
  socket.join(room);
  socket.on('command', async (seq, body) => {
    await sql`insert into floor values (${room}, ${seq}, ${sql.json(body)})`;
    socket.nsp.to(room).emit('update', body);
  });
});
http.listen(0, '127.0.0.1', () => console.log(`http://localhost:${http.address().port}`));
