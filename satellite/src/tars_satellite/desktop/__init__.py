"""tars-desktop: what a computer lets TARS do, as an MCP server."""
