"""The services that hear, think and speak, and failing over between them."""
