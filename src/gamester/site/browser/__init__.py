"""What stands in for the server, under Pyodide. `site/worker.js` starts `backend`."""
