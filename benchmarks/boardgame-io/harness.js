// Starts a server, drives TABLES tables, prints one JSON line, stops the server. Linux (/proc).
// RATE: moves/s per table (0 = next move as soon as all four seats have the last). WARM + SECS <= 15.
const { spawn } = require('child_process'), fs = require('fs');
const num = (k, d) => (process.env[k] === undefined ? d : +process.env[k]);
const TABLES = num('TABLES', 50), RATE = num('RATE', 0), WARM = Math.min(num('WARM', 3), 5), SECS = Math.min(num('SECS', 10), 15 - WARM);
const sleep = ms => new Promise(r => setTimeout(r, ms));
module.exports = async (cmd, args, openTable) => {
  const srv = spawn(cmd, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  process.on('exit', () => srv.kill('SIGKILL'));
  setTimeout(() => { console.error('timed out'); process.exit(1); }, 45000);
  let out = '';
  const port = await new Promise(r => srv.stdout.on('data', d => { const m = /(?:PORT |127\.0\.0\.1:)(\d+)\D/.exec(out += d); if (m) r(+m[1]); }));
  const cpu = () => { const f = fs.readFileSync(`/proc/${srv.pid}/stat`, 'utf8').split(') ')[1].split(' '); return (+f[11] + +f[12]) / 100; };
  const rss = () => +(/VmRSS:\s+(\d+)/.exec(fs.readFileSync(`/proc/${srv.pid}/status`, 'utf8'))[1] / 1024).toFixed(1);
  const tables = [];
  for (let i = 0; i < TABLES; i++) tables.push(await openTable(port));
  const idle = rss();
  let lat = [], on = true;
  const loops = tables.map(async move => {
    while (on) {
      if (RATE) await sleep(Math.random() * 2000 / RATE);
      const t = performance.now();
      const heard = await move();   // the time at which the last of the four seats had the new state
      lat.push(heard - t);
    }
  });
  await sleep(WARM * 1000);
  lat = []; const c0 = cpu(), t0 = performance.now(), me0 = process.cpuUsage();
  await sleep(SECS * 1000);
  const c = cpu() - c0, wall = (performance.now() - t0) / 1000, me = process.cpuUsage(me0), s = lat.slice().sort((a, b) => a - b), mem = rss();
  on = false; await Promise.all(loops);   // a table that stalled ends in "timed out"
  const q = p => +s[Math.floor(p * s.length)].toFixed(2);
  console.log(JSON.stringify({ moves_per_cpu_s: Math.round(s.length / c), p50_ms: q(0.5), p99_ms: q(0.99), rss_mb: mem, idle_rss_mb: idle,
    moves_per_s: Math.round(s.length / wall), server_cpu: +(c / wall).toFixed(2), client_cpu: +((me.user + me.system) / 1e6 / wall).toFixed(2), tables: TABLES, rate: RATE }));
  process.exit(0);
};
