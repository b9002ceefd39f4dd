"""The encrypted store. Start from `store.Store`."""
