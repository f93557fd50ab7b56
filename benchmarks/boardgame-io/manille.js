// A four-seat Manille table on a Gamester server. It gives a function that makes one random move, and
// answers with the time at which the last of the four sockets had the new state. The move goes over
// its seat's socket, or by HTTP if POST is set, and the function waits for its acknowledgement too.
const http = require('http'), WebSocket = require('ws');
const agent = new http.Agent({ keepAlive: true });

// `stalled` is the number of further sockets, which never read.
module.exports = async (port, stalled = 0) => {
  const post = (path, body, token) => new Promise((resolve, reject) => {
    const headers = token ? { authorization: 'Bearer ' + token } : {};
    http.request({ host: '127.0.0.1', port, agent, path, headers, method: 'POST' }, answer => {
      let text = '';
      answer.on('data', part => { text += part; });
      answer.on('end', () => (answer.statusCode === 200 ? resolve(JSON.parse(text)) : reject(new Error(text))));
    }).on('error', reject).end(JSON.stringify(body));
  });
  const made = await post('/api/tables', { game: 'manille', name: 'p0', pace: 'instant', options: { target: 10000 } });
  const table = '/api/tables/' + made.code, tokens = [made.token], states = [];
  for (let i = 1; i < 4; i++) tokens.push((await post(table + '/join', { name: 'p' + i })).token);
  let want = (await post(table + '/start', {}, made.token)).version, done = null, acknowledge = null;
  const check = () => { if (done && states.filter(s => s.version >= want).length === 4) { const d = done; done = null; d(performance.now()); } };
  const open = token => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}${table}/live`);
    return socket.on('open', () => socket.send(JSON.stringify({ token })));
  };
  const sockets = tokens.map((token, i) => open(token).on('message', text => {
    const message = JSON.parse(text);
    if (message.error) throw new Error(String(text));
    if (message.ack) acknowledge(); else { states[i] = message; check(); }
  }));
  for (let i = 0; i < stalled; i++) { const socket = open().once('message', () => socket._socket.pause()); }
  await new Promise(r => { done = r; check(); });
  if (states.some(s => s.view.hands.filter(hand => hand.some(Boolean)).length !== 1)) throw new Error('hands are not secret');
  return async () => {
    const seat = states[0].to_act[0], { legal, version } = states[seat];
    want = version + 1;
    const heard = new Promise(r => { done = r; });
    const move = { id: String(version), version, move: legal[Math.floor(Math.random() * legal.length)] };
    if (process.env.POST) await post(table + '/moves', move, tokens[seat]);
    else await new Promise(r => { acknowledge = r; sockets[seat].send(JSON.stringify(move)); });
    return heard;
  };
};
