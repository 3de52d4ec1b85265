"""The dialogs. Each opens without an event loop of its own and answers by a callback."""
