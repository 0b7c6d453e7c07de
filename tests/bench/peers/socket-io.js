/** Socket.IO with its defaults: what is posted goes to everybody. */
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Server } from 'socket.io';

let view;
const http = createServer(async (request, answer) => {
  const posted = JSON.parse(await text(request));
  if (request.url === '/view') view = posted;
  else io.emit('change', posted);
  answer.end();
});
const io = new Server(http);
io.on('connection', (socket) => socket.handshake.query.view && socket.emit('view', view));
http.listen({ host: '127.0.0.1', port: Number(process.argv[2]), backlog: 8192 });
