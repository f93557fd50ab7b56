// node steady.js PORT PID TABLES PLAYED  200 moves a second for 20 s, each at a random idle table of
// a running Gamester server, after PLAYED moves at every table. Prints one JSON line. Linux (/proc).
const fs = require('fs'), manille = require('./manille');
const [port, pid, count, played] = process.argv.slice(2).map(Number), RATE = 200, WARM = 2, SECS = 20;
const sleep = ms => new Promise(r => setTimeout(r, ms));
const cpu = () => { const f = fs.readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' '); return (+f[11] + +f[12]) / 100; };
setTimeout(() => { console.error('timed out'); process.exit(1); }, 300000);

(async () => {
  const idle = [];
  await Promise.all(Array.from({ length: 10 }, async () => {
    for (let i = 0; i < count / 10; i++) {
      const move = await manille(port);
      for (let n = 0; n < played; n++) await move();
      idle.push(move);
    }
  }));
  const play = async seconds => {
    const began = performance.now(), moves = [];
    for (let n = 0; n < RATE * seconds; n++) {
      const due = began + n * 1000 / RATE;   // a move that had to wait for a table is late from here
      while (performance.now() < due || !idle.length) await sleep(1);
      const [move] = idle.splice(Math.floor(Math.random() * idle.length), 1);
      moves.push(move().then(heard => { idle.push(move); return heard - due; }));
    }
    return (await Promise.all(moves)).sort((a, b) => a - b);
  };
  await play(WARM);
  const rested = cpu();
  await sleep(SECS * 500);
  const upkeep = 2 * (cpu() - rested);   // what SECS cost with no moves: chiefly pinging the sockets
  const before = cpu(), delays = await play(SECS), spent = cpu() - before;
  const peak = /VmHWM:\s+(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024;
  const q = p => delays[Math.floor(p * delays.length)];
  console.log(JSON.stringify({ p50_ms: q(0.5), p99_ms: q(0.99), peak_mb: peak,
    cpu_ms_a_move: (spent - upkeep) * 1000 / delays.length, cpu_percent: spent * 100 / SECS, at_rest_percent: upkeep * 100 / SECS }));
  process.exit(0);
})();
