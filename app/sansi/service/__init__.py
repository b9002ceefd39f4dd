"""Wires the engine, the store and the sources once, for all front ends. Start from `service.Service`."""
