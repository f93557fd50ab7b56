"""What people ask of a table. Each function checks a request and drafts its log entries."""
