"""What stands in for the server, under Pyodide. `js/site/worker.js` starts `backend`."""
