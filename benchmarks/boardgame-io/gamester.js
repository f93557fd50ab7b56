// node gamester.js COMMAND...  The load of load.js, on the Gamester server that COMMAND starts.
const manille = require('./manille');
require('./harness')(process.argv[2], process.argv.slice(3), port => manille(port, +process.env.STALLED || 0));
